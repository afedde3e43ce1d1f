use super::*;

type Action = Box<dyn Thunk<()>>;

/// Boxed, so that a chain of calls moves one pointer.
pub struct Button(Box<Parts>);

struct Parts {
    content: View,
    action: Action,
    class: &'static str,
    name: Option<String>,
    tip: Option<String>,
    pressed: Option<bool>,
    expanded: Option<bool>,
    disabled: bool,
    repeats: bool,
}

pub fn button(label: &str, action: impl Fn() + Send + Sync + 'static) -> Button {
    Button::new(label, Box::new(action))
}

pub fn icon_button(picture: Icon, name: &str, action: impl Fn() + Send + Sync + 'static) -> Button {
    Button::new("", Box::new(action)).with_icon(picture, name)
}

impl Button {
    #[inline(never)]
    fn new(label: &str, action: Action) -> Self {
        let content = phrase(label);
        Self(Box::new(Parts {
            content,
            action,
            class: "button",
            name: None,
            tip: None,
            pressed: None,
            expanded: None,
            disabled: false,
            repeats: false,
        }))
    }

    #[inline(never)]
    fn with_icon(mut self, picture: Icon, name: &str) -> Self {
        (self.0.content, self.0.tip) = (icon(picture), Some(name.into()));
        self.class("button square").name(name)
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    pub fn primary(self) -> Self {
        self.class("button primary")
    }

    pub fn quiet(self) -> Self {
        let class = if self.0.class == "button square" { "button square quiet" } else { "button quiet" };
        self.class(class)
    }

    /// The accessible name, where the label alone would not tell it from its neighbours.
    pub fn name(mut self, name: &str) -> Self {
        self.0.name = Some(name.into());
        self
    }

    pub fn content(mut self, content: Vec<View>) -> Self {
        self.0.content = group(content);
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn expanded(mut self, expanded: bool) -> Self {
        self.0.expanded = Some(expanded);
        self
    }

    pub fn disabled(mut self, disabled: bool) -> Self {
        self.0.disabled = disabled;
        self
    }

    pub fn tip(mut self, tip: Option<String>) -> Self {
        self.0.tip = tip;
        self
    }

    /// Every tap counts, however fast. On any other button the second half of a double tap is ignored.
    pub fn repeats(mut self) -> Self {
        self.0.repeats = true;
        self
    }

    #[inline(never)]
    fn view(self) -> View {
        let Parts { content, action, class, name, tip, pressed, expanded, disabled, repeats } = *self.0;
        let word = |state: Option<bool>| state.map(|on| if on { "true" } else { "false" });
        // Not the `disabled` attribute: that would drop the focus of a button that has just reached its limit.
        let on_click = move |_| {
            if !disabled {
                action.run();
            }
        };
        view! {
            <button type="button" class=class title=tip aria-label=name aria-pressed=word(pressed)
                aria-expanded=word(expanded) aria-disabled=word(disabled.then_some(true))
                data-repeats=repeats.then_some("") on:click=on_click>
                {content}
            </button>
        }
        .erase()
    }
}

renders!(Button);
