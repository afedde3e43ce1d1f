//! Any question, with its offers: the usual ones in view, the rest folded away or found by a search.

use std::sync::Arc;

use super::Chooser;
use crate::browser::names::searchable;
use crate::ui::prelude::*;
use crate::woin::Character;
use crate::woin::build::{self, Asked, Figures, Offer, Question};
use crate::woin::pack::Categories;

const AT_A_TIME: usize = 10;
/// More than this are found by searching.
const MOST_SHOWN: usize = 180;

/// One question on the screen.
#[derive(Clone, Copy)]
pub(super) struct Asking {
    pub chooser: Chooser,
    pub question: Question,
    pub asked: Live<Asked>,
    answers: Local<u32>,
    /// The character with it unanswered, and their figures.
    pub bare: Live<Character>,
    pub before: Live<Figures>,
    /// The keys of the offers that would serve a draft.
    pub suggested: Live<Vec<String>>,
    /// The closed offer that has been tapped.
    pub doubted: Local<String>,
    search: Local<String>,
    then: Local<Then>,
}

/// What follows a choice.
#[derive(Clone, Default)]
struct Then(Option<Arc<dyn Thunk<()>>>);

impl PartialEq for Then {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Whether its offers are a word each, and so sit side by side.
pub(super) fn has_chips(question: Question) -> bool {
    use Question::*;
    matches!(
        question,
        Size(_)
            | Increases(..)
            | Swap(_)
            | Skills(_)
            | AgeBand
            | Option(_)
            | GivenSkills(_)
            | GivenSecrets(_)
            | AddSkill
    )
}

fn is_about_steps(question: Question) -> bool {
    matches!(question, Question::Step(_) | Question::BuyGrade(_) | Question::AddStep(_))
}

impl Chooser {
    /// Each is kept for as long as it is asked, so that an answer to one leaves the others as they are.
    pub fn questions(self, questions: Live<Vec<Question>>) -> View {
        let key = |question: &Question| format!("{question:?}");
        keyed(questions.map(move |all| all.iter().map(key).collect()), move |wanted| {
            let question = questions.peek().iter().copied().find(|question| key(question) == wanted);
            question.map_or_else(nothing, |question| self.question(question, None))
        })
    }

    /// `then` is called after each choice.
    pub fn question(self, question: Question, then: Option<Arc<dyn Thunk<()>>>) -> View {
        // A page has several questions, and only the one that was answered has to show it at once.
        let answers = Local::new(0);
        let character = self.character.on_cue(Live::new(move || (*app().paints().get(), *answers.get())));
        let bare =
            self.character.after_paint().map(move |it| build::without_answers(it, &self.content.get(), &[question]));
        // They go by the draft as it was when this was first asked, so that no answer moves the offers.
        let concept = self.character.map(|it| it.draft.as_ref().map(|draft| draft.concept.clone()));
        let suggested = concept.map(move |_| question.suggested(&self.character.peek(), &self.content.peek()));
        Asking {
            suggested,
            chooser: self,
            question,
            asked: character.map(move |it| question.ask(it, &self.content.get())),
            answers,
            bare,
            before: bare.map(Figures::of),
            doubted: Local::new(String::new()),
            search: Local::new(String::new()),
            then: Local::new(Then(then)),
        }
        .view()
    }
}

impl Asking {
    pub fn choose(self, key: &str, overruled: bool) {
        let (question, asked) = (self.question, self.asked.peek());
        let offer = asked.offers.iter().find(|offer| offer.key == key);
        let verb = if offer.is_some_and(|it| it.chosen) && !overruled && !is_about_steps(question) {
            "put back"
        } else {
            "take"
        };
        let label = format!("{verb} {}", offer.map_or(key, |offer| &offer.name));
        let before = self.chooser.character.peek();
        let done = self.chooser.run(&label, &|character, content, rng| match overruled {
            true => question.overrule(character, content, key, rng),
            false => question.choose(character, content, key, rng),
        });
        if done {
            self.tell_of_lost_picks(&before);
            self.answers.update(|count| *count += 1);
            self.doubted.set(String::new());
            self.then.peek().0.iter().for_each(|then| then.run());
        }
    }

    fn tell_of_lost_picks(self, before: &Character) {
        let lost = self.question.picks_lost(before, &self.chooser.character.peek(), &self.chooser.content.peek());
        if !lost.is_empty() {
            let step = if let Question::Step(at) = self.question { before.life_path.get(at) } else { None };
            let lost = crate::basics::listed(&lost, usize::MAX);
            app().say_with_undo(&format!("Gone with {}: {lost}.", step.map_or("it", |step| step.title())));
        }
    }

    fn view(self) -> View {
        let (asked, open_group) = (self.asked, Local::new(String::new()));
        let is_long =
            is_about_steps(self.question) || matches!(self.question, Question::AddExploit | Question::AddSkill);
        let searching = Local::new(is_long);
        let title = asked.map(|asked| match asked.wanted {
            0 | 1 => asked.title.clone(),
            wanted => format!("{} · {} of {wanted}", asked.title, asked.chosen().count()),
        });
        let found = self.found();
        let usual = asked.map(move |asked| {
            let (open, suggested) = (open_group.get(), self.suggested.get());
            let is_in_view =
                |it: &&Offer| it.group.is_empty() || ((it.chosen || suggested.contains(&it.key)) && it.group != *open);
            let mut keys: Vec<String> = asked
                .offers
                .iter()
                .filter(|_| found.get().is_none())
                .filter(is_in_view)
                .map(|it| it.key.clone())
                .collect();
            // Chips are few enough to see at once, and keep their order.
            keys.sort_by_key(|key| !has_chips(self.question) && !suggested.contains(key));
            keys
        });
        let unfolded = asked.map(move |asked| {
            let open = open_group.get();
            let offers =
                asked.offers.iter().filter(|it| found.get().is_none() && !open.is_empty() && it.group == *open);
            offers.map(|offer| offer.key.clone()).collect()
        });

        let heading = draw(move || match title.get().as_str() {
            title if title.is_empty() || matches!(self.question, Question::Step(_)) => nothing(),
            title => subheading(title),
        });
        let parts = views![
            heading,
            when(move || is_long, move || self.search_field()),
            self.offers(usual),
            self.folds(open_group, searching, !is_long),
            when(move || *searching.get() && !is_long, move || self.search_field()),
            self.offers(unfolded),
            self.offers(found.map(|keys| keys.clone().unwrap_or_default())),
            self.own(),
            self.flags(),
        ];
        named_group("question", or_else(&asked.peek().title, "Swap an increase"), parts)
    }

    fn offers(self, keys: Live<Vec<String>>) -> View {
        let shown = keys.map(|keys| keys.iter().take(MOST_SHOWN).cloned().collect());
        let (class, at_a_time) =
            if has_chips(self.question) { ("offers chipped", 4 * AT_A_TIME) } else { ("offers", AT_A_TIME) };
        let rest = draw(move || match keys.get().len().saturating_sub(MOST_SHOWN) {
            0 => nothing(),
            more => hint(&format!("Search to find the other {more}.")),
        });
        group(views![block(class, views![keyed(gradually(shown, at_a_time), move |key| self.offer(key))]), rest])
    }

    /// A button for each folded group, and one for the search.
    fn folds(self, open_group: Local<String>, searching: Local<bool>, has_search: bool) -> View {
        let groups = self.asked.map(|asked| {
            let mut groups: Vec<(String, usize)> = Vec::new();
            for offer in asked.offers.iter().filter(|offer| !offer.group.is_empty()) {
                let at = groups.iter().position(|(name, _)| *name == offer.group).unwrap_or(groups.len());
                groups.resize(groups.len().max(at + 1), (offer.group.clone(), 0));
                groups[at].1 += usize::from(offer.closed.is_empty());
            }
            (groups, asked.takes_own)
        });
        let fold = move |(name, open): &(String, usize)| {
            let (is_open, group) = (*open_group.get() == *name, name.clone());
            let toggle = move || {
                self.search.set(String::new());
                open_group.set(if is_open { String::new() } else { group.clone() });
            };
            let count = if *open > 0 && !has_chips(self.question) { open.to_string() } else { String::new() };
            button("", toggle)
                .content(views![span("", &format!("{name}…")), span("hint", &count)])
                .class("button fold")
                .expanded(is_open)
                .into()
        };
        draw(move || {
            let (groups, takes_own) = &*groups.get();
            // A search looks through them all, and its results need the room.
            let mut buttons = each(groups.iter().filter(|_| self.search.get().trim().is_empty()), fold);
            let search = move || {
                self.search.set(String::new());
                searching.set(!*searching.peek());
                crate::browser::focus::focus_soon(".question:has(.fold:focus) input".into());
            };
            buttons.extend(
                (has_search && *takes_own)
                    .then(|| button("Search or type…", search).class("button fold").expanded(*searching.get()).into()),
            );
            actions(buttons)
        })
    }

    fn search_field(self) -> View {
        let words = if is_about_steps(self.question) {
            "Search names, skills and exploits"
        } else {
            "Search, or type your own"
        };
        text_field("Search", *self.search).hide_label().placeholder(words).into()
    }

    /// The keys of the offers that have every word of the search, names first. `None` while there is no search.
    fn found(self) -> Live<Option<Vec<String>>> {
        let texts = self.asked.map(move |asked| {
            let content = self.chooser.content.get();
            let taught = |key: &str| content.step(key).map(|step| content.named_by(step)).unwrap_or_default();
            let lines = asked
                .offers
                .iter()
                .map(|it| format!("{}\t{} {} {}", it.name, it.gist, it.remark, taught(&it.key)).replace('\n', " "));
            searchable(&lines.collect::<Vec<_>>().join("\n"))
        });
        let categories = self.chooser.content.map(|content| Categories::of(content, &searchable));
        self.search.map(move |search| {
            let search = Some(searchable(search)).filter(|search| !search.trim().is_empty())?;
            let (content, categories) = (self.chooser.content.get(), categories.get());
            let words = categories.words(&search);
            let (asked, texts, mut ranked) = (self.asked.get(), texts.get(), <[Vec<String>; 4]>::default());
            for (offer, text) in asked.offers.iter().zip(texts.split('\n')) {
                if words.are_all_in(text, content.step(&offer.key).map_or(&[], |step| &step.skills)) {
                    let by_name = words.are_all_in(text.split('\t').next().unwrap_or_default(), &[]);
                    ranked[2 * usize::from(!by_name) + usize::from(!offer.group.is_empty())].push(offer.key.clone());
                }
            }
            Some(ranked.concat())
        })
    }

    /// What has been typed, as an answer of the player's own.
    fn own(self) -> View {
        draw(move || {
            let (typed, asked) = (self.search.get().trim().to_owned(), self.asked.get());
            if typed.is_empty()
                || !asked.takes_own
                || asked.offers.iter().any(|offer| crate::basics::same_name(&offer.name, &typed))
            {
                return nothing();
            }
            let label = format!("Take “{typed}” as your own");
            let take = move || {
                self.choose(&typed, false);
                self.search.set(String::new());
            };
            actions(views![button(&label, take).class("button add")])
        })
    }

    /// Answers that an earlier change has made unlawful. A step's own is on its card.
    fn flags(self) -> View {
        let flagged =
            self.asked.map(|asked| asked.chosen().filter(|it| !it.closed.is_empty()).cloned().collect::<Vec<_>>());
        let can_be_allowed = !has_chips(self.question);
        draw(move || {
            let flagged = flagged.get();
            let shown = flagged.iter().filter(|_| !matches!(self.question, Question::Step(_)));
            group(each(shown, |offer| {
                let key = offer.key.clone();
                let allow = can_be_allowed.then(|| {
                    button("Allow it", move || self.choose(&key, true))
                        .name(&format!("Allow it: {}", offer.name))
                        .into()
                });
                banner("banner", &format!("{}: {}.", offer.name, offer.closed), allow.into_iter().collect())
            }))
        })
    }
}
