//! What each page of the builder asks.

use super::Builder;
use super::rail::{Standing, Standings};
use crate::ui::prelude::*;
use crate::woin::build::{self, MOST_GRADES, Page, Question};
use crate::woin::pack::Era;
use crate::woin::{AgeBand, Character, Slot, Stat};

const SETTINGS: [&str; 4] = [
    "Elves, knights, mages and muskets",
    "Spies, soldiers, mutants and martial arts",
    "Starships, androids and psionics",
    "Every heritage, career and item together",
];

impl Builder {
    pub(super) fn page_content(self, page: Page, standings: Standings) -> View {
        let questions = move |wanted: fn(&Question) -> bool| {
            self.chooser.read(move |it, content| page.questions(it, content).into_iter().filter(wanted).collect())
        };
        match page {
            Page::Setting => self.setting(),
            Page::Step(at) => self.chooser.step(at, questions(|it| !matches!(it, Question::Step(_)))),
            Page::FreeExploits => block("card", views![self.chooser.questions(questions(|_| true))]),
            Page::TraitAndAge => self.trait_and_age(
                questions(|it| *it == Question::Slot(Slot::Trait)),
                questions(|it| *it != Question::Slot(Slot::Trait)),
            ),
            Page::Gear => stack(views![flags_of(standings, page), self.money(), self.chooser.shop()]),
            Page::Name => self.name_and_hook(standings),
        }
    }

    pub(super) fn outdated(self, page: Page) -> View {
        let words = self.settled.map(move |it| page.outdated(it, &self.chooser.content.get()));
        let follow =
            move || _ = self.chooser.run("follow the pack", &|it, content, _| page.follow_the_pack(it, content));
        draw(move || {
            words.cloned().map_or_else(nothing, |it| banner("banner", &it, views![button("Follow the pack", follow)]))
        })
    }

    fn setting(self) -> View {
        let Self { chooser, .. } = self;
        let option = move |(&era, about): (&Era, &str)| {
            let choose = move || {
                chooser.character.edit(&format!("choose {}", era.label()), |it| {
                    build::set_setting(it, &chooser.content.peek(), era)
                });
                self.go_to(Page::Step(0));
            };
            let face = views![span("name", &format!("{} ", era.label())), span("hint", about)];
            button("", choose).class("offer").content(face).pressed(self.choices.get().era == Some(era)).into()
        };
        let grade = chooser.character.via(
            |it| it.explain_grade().value(),
            move |it, grade| build::set_starting_grade(it, &chooser.content.peek(), grade),
        );
        stack(views![
            draw(move || block("offers", each(Era::ALL.iter().zip(SETTINGS), option))),
            block(
                "card",
                views![stepper(
                    "Starting grade",
                    span("", "5 is usual: an origin and four careers"),
                    grade,
                    range(1, MOST_GRADES)
                )]
            ),
            self.concepts(),
        ])
    }

    fn trait_and_age(self, of_trait: Live<Vec<Question>>, of_age: Live<Vec<Question>>) -> View {
        let (chooser, character) = (self.chooser, self.chooser.character);
        let extremes = character.map(build::extremes_in_words);
        let years = character.via(
            |it| it.explain_years().value(),
            move |it, years| build::set_age_in_years(it, &chooser.content.peek(), years),
        );
        let band = character.map(Character::band);
        let word = move || text_field("A word for it", at!(character.age)).into();
        let age = views![
            number_field("Years", years, 0, 9999),
            when(move || *band.get() != AgeBand::Adult, word),
            draw(move || paragraph(
                "hint remark",
                &format!("That is {}. Years can always be added.", band.get().key())
            )),
        ];
        stack(views![
            block("card", views![draw(move || hint(&extremes.get())), chooser.questions(of_trait)]),
            block("card", views![subheading("Age"), fields(age), chooser.questions(of_age)]),
        ])
    }

    fn money(self) -> View {
        let character = self.chooser.character;
        let roll = move || _ = self.chooser.run("roll starting money", &|it, _, rng| build::roll_money(it, rng));
        let about = character.map(|it| (build::money_dice(it), build::explain_starting_money(it)));
        let parts = views![
            draw(move || span("hint", &format!("Money: {}d6", about.get().0))),
            optional_number_field(
                "Money rolled",
                character.through(build::money_rolled, build::type_money_rolled),
                0,
                9999
            )
            .hide_label(),
            draw(move || explained(
                &format!("makes {}", about.get().1.value()),
                "starting money",
                about.get().1.clone()
            )),
            button("Roll", roll).name("Roll the money again").repeats(),
        ];
        block("years", parts)
    }

    fn name_and_hook(self, standings: Standings) -> View {
        let (chooser, character) = (self.chooser, self.chooser.character);
        let suggest = move |label: &'static str, change: fn(&mut Character, &mut dyn rand::Rng)| {
            let suggest = move || {
                character.roll(&label.to_lowercase(), |it, tray| {
                    change(it, tray.rng);
                    Ok(())
                });
            };
            button("Suggest", suggest).name(label).repeats()
        };
        let about = character.map(|it| (it.stat(Stat::HealthPool), it.derive(Stat::HealthMax).tally));
        let roll = move || _ = chooser.run("roll health", &|it, _, rng| build::roll_health(it, rng));
        let health = views![
            draw(move || span("hint", &format!("Health: {}d6", about.get().0))),
            optional_number_field(
                "Health rolled",
                character.through(|it| it.health.map(Int::get), build::type_health_rolled),
                1,
                9999
            )
            .hide_label()
            .placeholder("avg."),
            draw(move || explained(&format!("makes {}", about.get().1.value()), "health", about.get().1.clone())),
            button("Roll", roll).name("Roll health").repeats(),
        ];
        let identity = views![
            draw(move || paragraph("lead", &character.get().descriptor())),
            fields(views![
                text_field("Name", at!(character.name)),
                suggest("Suggest a name", |it, rng| it.name = build::some_name(it, rng))
            ]),
            fields(views![
                text_field("Hook", at!(character.hook)).placeholder("collects old locks"),
                suggest("Suggest a hook", |it, rng| it.hook = build::some_hook(rng)),
            ]),
            fields(views![text_field("Player", at!(character.player))]),
            block("years", health),
            flags_of(standings, Page::Name),
        ];
        stack(views![block("card", identity), self.loose_ends(standings), self.whole_sheet()])
    }

    /// They warn, and never stand in the way of Finish.
    fn loose_ends(self, standings: Standings) -> View {
        let loose = standings.map(|all| {
            all.iter()
                .filter(|it| it.page != Page::Name && (!it.is_done || !it.flags.is_empty()))
                .cloned()
                .collect::<Vec<_>>()
        });
        let line = move |standing: &Standing| {
            let page = standing.page;
            let about = if standing.flags.is_empty() {
                page.left_to_choose(&self.chooser.character.peek(), &self.chooser.content.peek())
            } else {
                standing.flags.join(" ")
            };
            option_button(&standing.title, &about, move || self.go_to(page))
        };
        draw(move || match loose.get().is_empty() {
            true => nothing(),
            false => {
                let is_open = loose.get().iter().any(|it| !it.is_done);
                let rest = is_open.then(|| button("Finish it for me", move || self.surprise_as(None)).into());
                let lines = group(each(loose.get().iter(), line));
                block("menu", views![subheading("Before you finish"), lines, rest.unwrap_or_else(nothing)])
            }
        })
    }
}

fn flags_of(standings: Standings, page: Page) -> View {
    let flags = standings
        .map(move |all| all.iter().filter(|it| it.page == page).flat_map(|it| it.flags.clone()).collect::<Vec<_>>());
    draw(move || group(each(flags.get().iter(), |flag| paragraph("warning", flag))))
}
