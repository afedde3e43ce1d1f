//! The merge itself. What one side has changed is taken, what adds up is added, and the rest is a disagreement.

use serde_json::{Map, Value};

use super::pairing::{ITEM, NAME, is_blank, same};
use super::rows::{List, Row, line_up};
use super::shape::{WHOLES, sum};

/// One place where both sides have changed the same thing.
pub struct Disagreement<'a> {
    /// The names of the fields and the rows that lead to it.
    pub path: &'a [String],
    /// `Null` is a row that has been removed.
    pub mine: &'a Value,
    pub theirs: &'a Value,
}

pub struct Merger<'a> {
    /// The base is the very last version in common. Against an earlier one, a sum would count something twice.
    is_exact: bool,
    /// Gives the value that is to stand.
    settle: &'a mut dyn FnMut(Disagreement) -> Value,
    path: Vec<String>,
}

impl<'a> Merger<'a> {
    pub fn new(is_exact: bool, settle: &'a mut dyn FnMut(Disagreement) -> Value) -> Self {
        Self { is_exact, settle, path: Vec::new() }
    }

    fn within<T>(&mut self, step: &str, work: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(step.into());
        let result = work(self);
        self.path.pop();
        result
    }

    fn ask(&mut self, mine: &Value, theirs: &Value) -> Value {
        (self.settle)(Disagreement { path: &self.path, mine, theirs })
    }

    /// With no `base`, nobody knows who changed what, and whatever either has is kept. Rows keep my ids.
    pub fn merge(&mut self, base: Option<&Value>, mine: &Value, theirs: &Value) -> Value {
        let field = self.path.last().map_or("", String::as_str);
        let is_whole = WHOLES.contains(&field);
        if base.is_some_and(|base| same(base, theirs)) {
            return mine.clone();
        }
        if let Some(sum) = base.filter(|_| self.is_exact).and_then(|base| sum(field, base, mine, theirs)) {
            return sum.into();
        }
        match (mine, theirs) {
            (Value::Object(my_fields), Value::Object(their_fields)) if !is_whole => {
                self.merge_fields(base, my_fields, their_fields)
            }
            (Value::Array(mine), Value::Array(theirs)) if !is_whole => {
                let base = base.map(|base| base.as_array().map_or(&[][..], Vec::as_slice));
                self.merge_rows(base, mine, theirs).into()
            }
            _ if same(mine, theirs) => mine.clone(),
            _ if base.map_or(is_blank(mine), |base| same(base, mine)) => theirs.clone(),
            _ if base.is_none() && is_blank(theirs) => mine.clone(),
            _ => self.ask(mine, theirs),
        }
    }

    fn merge_fields(&mut self, base: Option<&Value>, mine: &Map<String, Value>, theirs: &Map<String, Value>) -> Value {
        let mut merged = Map::new();
        for name in mine.keys().chain(theirs.keys().filter(|name| !mine.contains_key(*name))) {
            let [my_value, their_value] = [mine, theirs].map(|fields| fields.get(name).unwrap_or(&Value::Null));
            let value = match name.as_str() {
                // Only a ledger's lines come with one. Both sides must know a line by the same.
                "id" if their_value.as_u64().is_some_and(|id| id != 0) => their_value.clone(),
                "id" => my_value.clone(),
                _ => self.within(name, |it| it.merge(base.map(|base| &base[name]), my_value, their_value)),
            };
            if !value.is_null() {
                merged.insert(name.clone(), value);
            }
        }
        merged.into()
    }

    fn merge_rows(&mut self, base: Option<&[Value]>, mine: &[Value], theirs: &[Value]) -> Vec<Value> {
        let list = List::at(&self.path);
        // Lucky Number's weapons are not counted.
        let are_stacks =
            list == List::Items && self.is_exact && mine.iter().chain(theirs).all(|it| it["quantity"].is_i64());
        let merge_one = |row: Row| {
            let named =
                row.mine.or(row.theirs).map(|it| it["name"].as_str().or(it["note"].as_str()).unwrap_or_default());
            // The mark keeps a row's name from being taken for a field's.
            self.within(&format!("#{}", named.unwrap_or_default()), |it| match are_stacks {
                true => it.merge_stack(row),
                false => it.merge_row(row),
            })
        };
        let mut merged: Vec<Value> = line_up(list, base, mine, theirs).into_iter().filter_map(merge_one).collect();
        if are_stacks {
            take_shortfalls_from_namesakes(&mut merged);
        }
        merged
    }

    fn merge_row(&mut self, Row { base, mine, theirs }: Row) -> Option<Value> {
        match (base, mine, theirs) {
            (_, Some(mine), Some(theirs)) => Some(self.merge(base, mine, theirs)),
            (None, ..) => mine.or(theirs).cloned(),
            (Some(base), ..) if mine.or(theirs).is_some_and(|kept| same(base, kept)) => None,
            _ => {
                Some(self.ask(mine.unwrap_or(&Value::Null), theirs.unwrap_or(&Value::Null))).filter(|it| !it.is_null())
            }
        }
    }

    /// A stack that is not there is a stack of none. One that both have taken from can come to less.
    fn merge_stack(&mut self, row: Row) -> Option<Value> {
        let [had, mine, theirs] = [row.base, row.mine, row.theirs].map(|it| it.and_then(|it| it["quantity"].as_i64()));
        let quantity = mine.unwrap_or(0) + theirs.unwrap_or(0) - had.unwrap_or(0);
        let mut stack = match (row.base, row.mine, row.theirs) {
            // Both have added the same, so it differs in nothing but how many.
            (None, ..) => row.mine.or(row.theirs)?.clone(),
            (base, Some(mine), Some(theirs)) => self.merge(base, mine, theirs),
            (Some(base), mine, theirs) if quantity > 0 || ITEM(base) == ITEM(mine.or(theirs)?) => {
                mine.or(theirs)?.clone()
            }
            _ => return self.merge_row(row),
        };
        // An empty stack stays only where one side has kept it so, and the other has not thrown it away.
        let is_kept_empty = match (mine, theirs) {
            (Some(mine), Some(theirs)) => mine.min(theirs) == 0,
            _ => had.is_none(),
        };
        stack["quantity"] = if is_kept_empty { quantity.max(0) } else { quantity }.into();
        (quantity != 0 || is_kept_empty).then_some(stack)
    }
}

/// One side may have split the stack that the other has taken from.
fn take_shortfalls_from_namesakes(stacks: &mut Vec<Value>) {
    let quantity = |stack: &Value| stack["quantity"].as_i64().unwrap_or(0);
    while let Some(at) = stacks.iter().position(|it| quantity(it) < 0) {
        let short = stacks.remove(at);
        if let Some(at) = stacks.iter().position(|it| quantity(it) > 0 && NAME(it) == NAME(&short)) {
            match quantity(&stacks[at]) + quantity(&short) {
                0 => _ = stacks.remove(at),
                left => stacks[at]["quantity"] = left.into(),
            }
        }
    }
}
