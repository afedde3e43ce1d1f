use leptos::prelude::{AnyView, IntoAny, IntoRender};

/// Any piece of a screen. It is boxed, so that the thousands of places that pass one around move one pointer.
pub struct View(Box<AnyView>);

pub trait Erase: IntoAny + Sized {
    fn erase(self) -> View {
        View::new(self.into_any())
    }
}

impl<T: IntoAny> Erase for T {}

impl View {
    #[inline(never)]
    fn new(view: AnyView) -> Self {
        Self(Box::new(view))
    }
}

impl IntoRender for View {
    type Output = AnyView;

    #[inline(never)]
    fn into_render(self) -> AnyView {
        *self.0
    }
}
