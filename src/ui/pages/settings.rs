use crate::browser::device;
use crate::storage::Setting;
use crate::ui::prelude::*;
use crate::ui::woin::house_rule_fields;

pub fn settings_page() -> View {
    block("page narrow", views![plain_header("Settings", "", Vec::new()), this_device(), house_rules()])
}

fn house_rules() -> View {
    let stored = app().watch_library(|library| library.settings.house_rules());
    let rules = Local::new(()).via(
        move |()| stored.cloned(),
        |(), rules| {
            app().update(|library| library.settings.set_house_rules(&rules));
            app().warn_of_unsaved_settings();
        },
    );
    let words =
        "A new character starts with these. For one that is here already, use Edit, or the Table for the whole party.";
    card("WOIN house rules", views![hint(words), house_rule_fields(rules)])
}

fn this_device() -> View {
    let themes = || {
        let theme = |(value, name): (&'static str, &str)| {
            button(name, move || app().set_setting(Setting::Theme, value))
                .pressed(app().setting(Setting::Theme) == value)
                .into()
        };
        actions(each([("", "Follow the system"), ("light", "Light"), ("dark", "Dark")], theme))
    };
    let awake = if device::can("wake-lock") { setting_switch(Setting::KeepAwake) } else { nothing() };
    card(
        "This device",
        views![
            subheading("Theme"),
            draw(themes),
            subheading("At the table"),
            actions(views![setting_switch(Setting::RealDice), awake]),
            draw(wakefulness)
        ],
    )
}

fn wakefulness() -> View {
    hint(match (app().setting(Setting::KeepAwake) == "on", *app().screen_is_held_awake.get()) {
        (false, _) => "",
        _ if !device::can("wake-lock") => "Keeping the screen awake is unavailable here.",
        (true, true) => "The screen is being kept awake.",
        (true, false) => "The browser is not keeping the screen awake. It is asked again at each tap.",
    })
}
