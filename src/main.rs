fn main() {
    pipsheet::ui::start();
}
