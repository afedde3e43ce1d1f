use std::fs;
use std::path::Path;

/// A module may import only from earlier layers. The two games share a layer, so neither imports the other.
const LAYERS: [&[&str]; 9] = [
    &["basics"],
    &["dice"],
    &["woin", "lucky"],
    &["sheet"],
    &["table"],
    &["storage"],
    &["exchange"],
    &["browser"],
    &["ui"],
];

fn layer(module: &str) -> usize {
    LAYERS.iter().position(|names| names.contains(&module)).unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => sources(&path),
        path => vec![(path.display().to_string(), fs::read_to_string(path).unwrap())],
    };
    fs::read_dir(folder).unwrap().flat_map(read).collect()
}

fn modules() -> Vec<String> {
    let folders = fs::read_dir("src").unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir());
    folders.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

#[test]
fn imports_point_one_way() {
    for module in modules() {
        for (path, text) in sources(&Path::new("src").join(&module)) {
            for rest in text.split("crate::").skip(1) {
                let named = match rest.strip_prefix('{') {
                    Some(list) => list.split('}').next().unwrap().split(',').map(str::trim).collect(),
                    None => vec![rest.split(|letter: char| !letter.is_alphabetic()).next().unwrap()],
                };
                for other in named {
                    assert!(other == module || layer(other) < layer(&module), "{path} imports {other}");
                }
            }
        }
    }
}

#[test]
fn the_core_knows_no_browser() {
    for module in modules().iter().filter(|module| layer(module) < layer("browser")) {
        for (path, text) in sources(&Path::new("src").join(module)) {
            for library in ["leptos", "web_sys", "js_sys", "wasm_bindgen", "getrandom", "SystemTime"] {
                assert!(!text.contains(library), "{path} uses {library}");
            }
        }
    }
}

/// The same for `ui/`. Those that share a layer do not import each other.
const UI_LAYERS: [&[&str]; 11] = [
    &["view"],
    &["state"],
    &["widgets"],
    &["prelude"],
    &["forms", "records", "roller"],
    &["lucky", "woin"],
    &["checks", "choosing"],
    &["sharing"],
    &["menus"],
    &["pages"],
    &["shell"],
];

/// Every path that starts at `crate` or `super` in a file under `src/`, from the crate's root, with lists opened out.
fn paths_in(file: &str, text: &str) -> Vec<Vec<String>> {
    let module: Vec<&str> = file.trim_end_matches(".rs").trim_end_matches("/mod").split('/').skip(1).collect();
    let text: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join(" ");
    let starts = text.match_indices("crate::").chain(text.match_indices("super::")).map(|(at, _)| at);
    let resolve = |path: String| {
        let mut resolved: Vec<String> = module.iter().map(|&name| name.into()).collect();
        for name in path.split("::") {
            match name {
                "crate" => resolved.clear(),
                "super" => _ = resolved.pop(),
                _ => resolved.push(name.into()),
            }
        }
        resolved
    };
    starts.filter(|&at| !text[..at].ends_with("::")).flat_map(|at| open_out(&text[at..]).0).map(resolve).collect()
}

/// `a::{b, c::d}` is `a::b` and `a::c::d`. Also returns the text that follows.
fn open_out(text: &str) -> (Vec<String>, &str) {
    let end = text.find(|letter: char| !letter.is_alphanumeric() && !"_:*".contains(letter)).unwrap_or(text.len());
    let (stem, rest) = text.split_at(end);
    let Some(mut list) = rest.strip_prefix('{').filter(|_| stem.ends_with("::")) else {
        return (vec![stem.into()], rest);
    };
    let mut paths = Vec::new();
    while !list.trim_start().starts_with('}') {
        let (inner, rest) = open_out(list.trim_start());
        paths.extend(inner.iter().map(|path| format!("{stem}{path}")));
        list = rest[rest.find([',', '}']).unwrap()..].trim_start_matches(',');
    }
    (paths, &list.trim_start()[1..])
}

/// What is wrong with one file of `ui/`.
fn ui_faults(file: &str, text: &str) -> Vec<String> {
    let layer = |part: &str| UI_LAYERS.iter().position(|names| names.contains(&part));
    let own: Vec<&str> = file.trim_end_matches(".rs").split('/').skip(1).collect();
    let own_layer = layer(own[1]).unwrap_or_else(|| panic!("{file} is in no layer"));
    let is_wrong = |path: &Vec<String>| match path.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        ["ui", "pages", page, ..] if own[1] == "pages" => *page != own[2],
        ["ui", part, ..] => *part != own[1] && layer(part).is_none_or(|other| other >= own_layer),
        ["woin" | "lucky" | "table", ..] => matches!(own[1], "widgets" | "forms"),
        _ => false,
    };
    paths_in(file, text)
        .into_iter()
        .filter(is_wrong)
        .map(|path| format!("{file} imports {}", path.join("::")))
        .collect()
}

#[test]
fn the_screens_keep_to_their_layers() {
    let files = sources(Path::new("src/ui")).into_iter().filter(|(file, _)| file != "src/ui/mod.rs");
    assert_eq!(files.flat_map(|(file, text)| ui_faults(&file, &text)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_way_of_breaking_the_layers_is_noticed() {
    for (file, text) in [
        ("src/ui/pages/table/party.rs", "use crate::ui::{prelude::*, pages::{table::x, sheet::y}};"),
        ("src/ui/pages/about.rs", "use super::rules::rules_page;"),
        ("src/ui/woin/health.rs", "fn f() { super::super::checks::start_task() }"),
        ("src/ui/woin/mod.rs", "use super::lucky;"),
        ("src/ui/widgets/dice.rs", "use crate::lucky::Throw;"),
        ("src/ui/state/app.rs", "use crate::ui::prelude::*;"),
    ] {
        assert_eq!(ui_faults(file, text).len(), 1, "{text}");
    }
}
