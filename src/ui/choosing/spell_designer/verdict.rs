//! What a design comes to, and the buttons that cast it or keep it.

use super::{Casting, Designer};
use crate::ui::prelude::*;
use crate::ui::woin::by_hand;
use crate::woin::build::SpellPreview;
use crate::woin::{ActionKey, Check};

pub(super) fn details(preview: Live<SpellPreview>) -> View {
    draw(move || {
        let it = preview.get();
        let sum = it.price.parts().iter().map(|part| format!("{} {}", part.label, part.change()));
        let sum = sum.collect::<Vec<_>>().join(", ");
        let shapes = "An area can also be a line twice as long, or a cone half as long.";
        group(views![by_hand(&it.by_hand), hint(format!("{sum}. {shapes}").trim_start_matches(['.', ' ']))])
    })
}

impl Designer {
    /// It stays in view, so that each tap shows its price.
    pub(super) fn verdict(self, preview: Live<SpellPreview>, casting: Casting) -> View {
        let figures = draw(move || {
            let it = preview.get();
            let price = format!(" MP of {} at most, {} left", it.limit, it.points_left);
            let roll = it.roll.as_ref().map(|(pool, chance)| format!("{pool}: {chance} to reach {}", it.target));
            group(views![
                block("", views![stat_value("figure", "spell-mp", &it.price.value().to_string()), span("", &price)]),
                paragraph("name", &it.does),
                roll.map_or_else(|| paragraph("warning", &it.closed), |roll| paragraph("", &roll)),
            ])
        });
        let open = preview.map(|it| (it.closed.is_empty(), it.can_be_kept));
        let has_a_signature = self.caster.character.map(|it| it.spare_signatures() > 0);
        let buttons = draw(move || {
            let (can_be_cast, can_be_kept) = *open.get();
            let keep =
                |label, as_signature| button(label, move || self.keep(as_signature)).disabled(!can_be_kept).into();
            let load = casting.clone();
            actions(views![
                if *has_a_signature.get() { keep("Keep as signature", true) } else { nothing() },
                keep("Keep", false),
                button("Cast", move || self.cast(&*load)).primary().disabled(!can_be_cast),
            ])
        });
        block("commit spell-verdict", views![block("grow", views![figures]), buttons])
    }

    fn keep(self, as_signature: bool) {
        let (design, content) = (self.design.peek(), self.content.peek());
        let title = design.title(&self.caster.character.peek(), &content);
        if self.caster.character.try_edit("keep a spell", |it| design.keep(it, &content, as_signature)) {
            app().close_dialog();
            app().say_with_undo(&format!("{} keeps {title}.", self.caster.name()));
        }
    }

    fn cast(self, load: &dyn Fn(&Check)) {
        let (design, content, character) = (self.design.peek(), self.content.peek(), self.caster.character);
        let mut invented = ActionKey::default();
        let is_ready = character.roll("invent a spell", |it, tray| {
            invented = it.invent_spell(design.spell(it, &content)?, tray.rng);
            Ok(())
        });
        if is_ready {
            app().close_dialog();
            load(&Check::of_action(&character.peek(), invented.into()));
        }
    }
}
