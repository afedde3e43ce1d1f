//! Sorting and finding names as people expect. The browser has the tables for it, in `shell/names.js`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = pipsheet)]
extern "C" {
    /// In lower case and without accents.
    pub fn searchable(text: &str) -> String;
    #[wasm_bindgen(js_name = nameOrder)]
    fn name_order(names: Vec<String>) -> Vec<u32>;
}

/// Élodie among the Es, and Guard 2 before Guard 10.
pub fn in_name_order<T: Clone>(items: &[T], name: fn(&T) -> &str) -> Vec<T> {
    let order = name_order(items.iter().map(|item| name(item).to_owned()).collect());
    order.iter().filter_map(|&index| items.get(index as usize).cloned()).collect()
}
