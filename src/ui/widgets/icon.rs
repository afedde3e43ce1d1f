use super::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Back,
    Close,
    Copy,
    Down,
    Folder,
    Minus,
    More,
    Plus,
    Redo,
    Sign,
    Trash,
    Up,
}

pub fn icon(icon: Icon) -> View {
    let path = match icon {
        Icon::Back => "M15 6l-6 6 6 6",
        Icon::Down => "M6 9l6 6 6-6",
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
        Icon::Folder => "M3 6h6l2 2h10v11H3z",
        Icon::Minus => "M6 12h12",
        Icon::More => "M4.5 12h1M11.5 12h1M18.5 12h1",
        Icon::Plus => "M6 12h12M12 6v12",
        Icon::Redo => "M15 5l4 4-4 4M19 9h-9a5 5 0 000 10h3",
        Icon::Sign => "M7 9h10M12 4v10M7 19h10",
        Icon::Trash => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
        Icon::Up => "M6 15l6-6 6 6",
    };
    drawing("icon", path)
}

/// One path in a square of 24.
pub fn drawing(class: &'static str, path: &'static str) -> View {
    view! { <svg class=class viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }.erase()
}
