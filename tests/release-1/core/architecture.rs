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
