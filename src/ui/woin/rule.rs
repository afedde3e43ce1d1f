//! A name that opens its rule in place. A chip's tap stays its choice, so these stand beside the chips.

use crate::ui::prelude::*;
use crate::woin::NamedRule;

/// Each line of the text is a paragraph.
pub fn rule_text(text: &str) -> View {
    let line = |line: &str| prose(if line.starts_with("By hand:") { "by-hand" } else { "prose" }, line);
    stack(each(text.lines(), line))
}

/// It takes the place of any open dialog. Inside one, show [`rule_text`] instead.
pub fn open_rule(title: &str, text: &str) {
    let text = or_else(text.trim(), "Nothing is written about it.").to_owned();
    app().open_dialog(title, move || rule_text(&text));
}

/// The name, underlined as whatever explains itself is, and then what it adds.
pub fn rule_button(rule: &NamedRule) -> Button {
    let (face, opened) = (views![span("rule-name", &rule.name), span("hint", &rule.adds)], rule.clone());
    let name = format!("The rule of {} {}", rule.name, rule.adds);
    button("", move || open_rule(&opened.name, &opened.text)).class("rule").content(face).name(name.trim())
}

/// Nothing, for none.
pub fn rule_buttons(rules: &[NamedRule]) -> View {
    if rules.is_empty() { nothing() } else { block("rule-names", each(rules, |rule| rule_button(rule).into())) }
}
