//! Follows each path, through any re-exports and globs, to the module that defines it.

use std::collections::BTreeSet;

use super::source::{Modules, Names};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub from: Names,
    pub to: Names,
    /// As it is written.
    pub path: String,
    /// A `use` alone, and not a path in code.
    pub is_use: bool,
    /// Otherwise the path only passes through.
    pub is_defined_there: bool,
}

impl std::fmt::Display for Import {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} imports {} from {}", self.from.join("/"), self.path, self.to.join("/"))
    }
}

/// A name that is re-exported is imported twice: from the module that the path names, and from the one that defines it.
pub fn imports(modules: &Modules) -> BTreeSet<Import> {
    let mut imports = BTreeSet::new();
    for (from, module) in modules {
        let is_variable = |path: &&Names| path.len() == 1 && module.variables.contains(&path[0]);
        let in_code = module.mentions.iter().filter(|path| !is_variable(path)).map(|path| (path, false));
        for (path, is_use) in module.uses.iter().map(|it| (&it.path, true)).chain(in_code) {
            let mut search = Search { modules, following: Vec::new() };
            let named = search.module(from, &path[..path.len().saturating_sub(1)]);
            let whole = if is_use { search.module(from, path) } else { None };
            let home = search.home(from, path);
            for to in [named, whole, home.clone()].into_iter().flatten().filter(|to| to != from) {
                let is_defined_there = home.as_ref() == Some(&to);
                imports.insert(Import { from: from.clone(), to, path: path.join("::"), is_use, is_defined_there });
            }
        }
    }
    imports
}

/// A module and a function can share a name.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Module,
    Item,
}

struct Search<'a> {
    modules: &'a Modules,
    /// Globs can lead round in a ring.
    following: Vec<(Names, String, Wanted)>,
}

impl Search<'_> {
    /// The module that the whole path names.
    fn module(&mut self, from: &Names, path: &[String]) -> Option<Names> {
        path.iter().try_fold(from.clone(), |module, name| self.look_up(&module, name, Wanted::Module, from))
    }

    /// The module that defines the first name in the path that is not a module.
    fn home(&mut self, from: &Names, path: &[String]) -> Option<Names> {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            match self.look_up(&module, name, Wanted::Module, from).filter(|_| index + 1 < path.len()) {
                Some(inner) => module = inner,
                // What a macro defines cannot always be seen.
                None => {
                    let is_unseen_item = index > 0 && self.look_up(&module, name, Wanted::Module, from).is_none();
                    return self.look_up(&module, name, Wanted::Item, from).or(is_unseen_item.then_some(module));
                }
            }
        }
        None
    }

    fn look_up(&mut self, module: &Names, name: &str, wanted: Wanted, asker: &Names) -> Option<Names> {
        let child = [module.as_slice(), &[name.to_owned()]].concat();
        let is_child = self.modules.get(&child).is_some_and(|it| !it.is_private || asker.starts_with(module));
        match (wanted, name) {
            (Wanted::Module, "crate") => return Some(Names::new()),
            (Wanted::Module, "self") => return Some(module.clone()),
            (Wanted::Module, "super") => return Some(module.split_last()?.1.to_vec()),
            (Wanted::Module, _) if is_child => return Some(child),
            _ => {}
        }
        let step = (module.clone(), name.to_owned(), wanted);
        if self.following.contains(&step) {
            return None;
        }
        self.following.push(step);
        let found = self.look_among_names(module, name, wanted, asker);
        self.following.pop();
        found
    }

    fn look_among_names(&mut self, module: &Names, name: &str, wanted: Wanted, asker: &Names) -> Option<Names> {
        let contents = &self.modules[module];
        let is_seen = |is_private: bool| !is_private || asker.starts_with(module);
        if wanted == Wanted::Item && contents.defines.iter().any(|it| it.name == name && is_seen(it.is_private)) {
            return Some(module.clone());
        }
        let uses = contents.uses.iter().filter(|it| is_seen(it.is_private));
        if let Some(named) = uses.clone().find(|it| it.name.as_deref() == Some(name)) {
            return match wanted {
                Wanted::Module => self.module(module, &named.path),
                Wanted::Item => self.home(module, &named.path).or_else(|| Some(module.clone())),
            };
        }
        uses.filter(|it| it.name.is_none()).find_map(|glob| {
            let source = self.module(module, &glob.path)?;
            self.look_up(&source, name, wanted, module)
        })
    }
}
