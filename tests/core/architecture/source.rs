//! Reads the crate's modules: what each defines, brings in and mentions.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// A path's names. A module's is from the crate's root.
pub type Names = Vec<String>;

pub type Modules = BTreeMap<Names, Module>;

#[derive(Default)]
pub struct Module {
    pub is_private: bool,
    pub is_test: bool,
    pub defines: Vec<Definition>,
    pub uses: Vec<Use>,
    /// The paths in its code.
    pub mentions: BTreeSet<Names>,
    /// The variables that it binds anywhere.
    pub variables: BTreeSet<String>,
}

pub struct Definition {
    pub name: String,
    pub is_private: bool,
}

pub struct Use {
    /// `None` for a glob.
    pub name: Option<String>,
    pub path: Names,
    pub is_private: bool,
}

/// `read` gives a file's text, by a name such as `src/lib.rs`.
pub fn read_modules(read: &dyn Fn(&str) -> Option<String>) -> Modules {
    let mut modules = Modules::new();
    add_module(&mut modules, read, Names::new(), Module::default(), &items_in(&read("src/lib.rs").unwrap()));
    modules
}

fn items_in(text: &str) -> Vec<Item> {
    syn::parse_file(text).unwrap().items
}

fn add_module(
    modules: &mut Modules,
    read: &dyn Fn(&str) -> Option<String>,
    path: Names,
    mut module: Module,
    items: &[Item],
) {
    for item in items {
        let Item::Mod(child) = item else {
            module.defines.extend(definition(item));
            module.visit_item(item);
            continue;
        };
        let path = [path.as_slice(), &[child.ident.to_string()]].concat();
        let is_test = module.is_test || child.attrs.iter().any(is_cfg_test);
        let blank = Module { is_test, is_private: matches!(child.vis, Visibility::Inherited), ..Module::default() };
        if let Some((_, items)) = &child.content {
            add_module(modules, read, path, blank, items);
        } else {
            let stem = format!("src/{}", path.join("/"));
            let text = read(&format!("{stem}.rs")).or_else(|| read(&format!("{stem}/mod.rs"))).expect(&stem);
            add_module(modules, read, path, blank, &items_in(&text));
        }
    }
    modules.insert(path, module);
}

fn is_cfg_test(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg") && attribute.parse_args::<syn::Ident>().is_ok_and(|it| it == "test")
}

fn definition(item: &Item) -> Option<Definition> {
    let (name, visibility) = match item {
        Item::Const(it) => (&it.ident, &it.vis),
        Item::Enum(it) => (&it.ident, &it.vis),
        Item::Fn(it) => (&it.sig.ident, &it.vis),
        Item::Static(it) => (&it.ident, &it.vis),
        Item::Struct(it) => (&it.ident, &it.vis),
        Item::Trait(it) => (&it.ident, &it.vis),
        Item::Type(it) => (&it.ident, &it.vis),
        Item::Macro(it) => (it.ident.as_ref()?, &Visibility::Inherited),
        _ => return None,
    };
    Some(Definition { name: name.to_string(), is_private: matches!(visibility, Visibility::Inherited) })
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, stem: &[String], is_private: bool) {
        let with = |name: &syn::Ident| {
            if name == "self" && !stem.is_empty() { stem.to_vec() } else { [stem, &[name.to_string()]].concat() }
        };
        let (name, path) = match tree {
            UseTree::Path(it) => return self.add_use(&it.tree, &with(&it.ident), is_private),
            UseTree::Group(it) => return it.items.iter().for_each(|tree| self.add_use(tree, stem, is_private)),
            UseTree::Name(it) => (with(&it.ident).pop(), with(&it.ident)),
            UseTree::Rename(it) => (Some(it.rename.to_string()), with(&it.ident)),
            UseTree::Glob(_) => (None, stem.to_vec()),
        };
        self.uses.push(Use { name, path, is_private });
    }

    /// A macro's body can be anything, so every run of `a::b::c` in it counts as a path.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut path = Names::new();
        let mut before = [String::new(), String::new()];
        for token in tokens {
            let word = if let TokenTree::Group(_) = token { String::new() } else { token.to_string() };
            match token {
                TokenTree::Ident(_) if before == [":", ":"] => path.push(word.clone()),
                TokenTree::Ident(_) => {
                    self.mentions.insert(std::mem::take(&mut path));
                    let is_member = before[1] == "." && before[0] != ".";
                    path.extend((!is_member).then(|| word.clone()));
                }
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                _ => {}
            }
            if before[1] == "enum" || before[1] == "struct" {
                self.defines.push(Definition { name: word.clone(), is_private: false });
            }
            before = [std::mem::take(&mut before[1]), word];
        }
        self.mentions.insert(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&item.tree, &[], matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.insert(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.variables.insert(pattern.ident.to_string());
        visit::visit_pat_ident(self, pattern);
    }

    /// `pub(super)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}
