//! Rolling a move that has been paid for, and landing it.

use rand::seq::SliceRandom;

use super::Fight;
use super::aimed::AimedMove;
use super::build::{LUCK, Reaction};
use super::moves::Purpose;
use super::status::{Ending, Figure};
use crate::basics::Choice;
use crate::dice::{Roll, Term};
use crate::table::forecast::tactic::Tactic;
use crate::woin::{Condition, Only, OutcomeKind, Passing, Verdict, When, taken_through};

/// One use of a move, by one fighter on another.
#[derive(Clone, Copy)]
struct Attempt<'a> {
    user: usize,
    aimed: &'a AimedMove,
    target: usize,
    traded: i32,
}

/// How it went for one target.
#[derive(Clone, Copy, Default)]
struct Went {
    verdict: Verdict,
    total: i32,
    /// Taken off health, or healed.
    amount: i32,
}

impl<'a> Fight<'a, '_> {
    pub(super) fn use_move(&mut self, user: usize, aimed: &'a AimedMove, target: usize) {
        let of = &self.build_of(user).moves[aimed.of];
        let is_nearly_down = f64::from(self.all[target].health) <= aimed.plain.amount;
        let trades = self.play.tactic_of(user) != Tactic::Careless && !is_nearly_down;
        let attempt = Attempt { user, aimed, target, traded: if trades { aimed.best.traded } else { 0 } };
        if of.is_melee && of.purpose == Purpose::Harm {
            (self.all[user].engaged, self.all[target].engaged) = (Some(target), Some(user));
        }

        let went = if of.is_area && of.purpose != Purpose::Answer {
            self.use_on_an_area(attempt)
        } else {
            self.use_on_one(attempt)
        };
        self.follow(attempt, went, true);
        if aimed.figures.roll.is_some() {
            let it = &mut self.all[user];
            it.lose(&self.statuses[it.build], |held| held.ending == Ending::NextRoll);
        }
    }

    fn use_on_one(&mut self, attempt: Attempt<'a>) -> Went {
        let (mut dice, mut raised) = (0, 0);
        if let Some(reaction) = self.react(attempt, When::Attacked, attempt.aimed.best.amount) {
            dice += reaction.answers.iter().map(|it| it.count_of(OutcomeKind::AttackDice)).sum::<i32>();
            raised += reaction.answers.iter().map(|it| it.count_of(OutcomeKind::Defense)).sum::<i32>();
        }
        if attempt.aimed.figures.against.is_some_and(|it| it.is_physical()) {
            let is_melee = self.build_of(attempt.user).moves[attempt.aimed.of].is_melee;
            dice += self.all[attempt.target].change
                [if is_melee { Figure::MeleeDiceAgainst } else { Figure::RangedDiceAgainst }];
        }
        let (attempt, roll) = self.roll(attempt, dice);
        self.land(attempt, roll.as_ref(), raised, &mut None)
    }

    /// One roll and one roll of damage, for all. Healing reaches every friend.
    fn use_on_an_area(&mut self, attempt: Attempt<'a>) -> Went {
        let Attempt { user, aimed, target, .. } = attempt;
        let heals = self.build_of(user).moves[aimed.of].purpose != Purpose::Harm;
        let mut others: Vec<usize> =
            if heals { self.friends_of(user).collect() } else { self.enemies_of(user).collect() };
        others.retain(|&at| at != target);
        if !heals {
            others.shuffle(self.play.rng);
            others.truncate(self.caught_by_an_area(user).saturating_sub(1));
        }

        let ((attempt, roll), mut amount) = (self.roll(attempt, 0), None);
        let went = self.land(attempt, roll.as_ref(), 0, &mut amount);
        for target in others {
            let same = self.moves_at(user, target).iter().find(|it| it.of == aimed.of);
            if let Some(aimed) = same.filter(|it| self.all[target].had & it.mark == 0) {
                self.land(Attempt { aimed, target, ..attempt }, roll.as_ref(), 0, &mut amount);
            }
        }
        went
    }

    /// With no more dice traded than leave one to roll.
    fn roll(&mut self, mut attempt: Attempt<'a>, more_dice: i32) -> (Attempt<'a>, Option<Roll>) {
        let figures = &attempt.aimed.figures;
        let Some(term) = figures.roll else { return (attempt, None) };
        let own = if figures.against.is_some() { self.all[attempt.user].change[Figure::AttackDice] } else { 0 };
        let (dice, cost) = (term.count + own + more_dice, figures.trade_cost.unwrap_or(1));
        attempt.traded = attempt.traded.min((dice - 1) / cost).max(0);
        let (total, sixes) = Term { count: dice - attempt.traded * cost, ..term }.total_and_sixes(self.play.rng);
        (attempt, Some(Roll::without_dice(total, sixes >= 3)))
    }

    fn verdict(&self, Attempt { user, aimed, target, .. }: Attempt, roll: Option<&Roll>, raised: i32) -> Verdict {
        let (figures, it) = (&aimed.figures, &self.all[target]);
        match (roll, figures.against) {
            (None, _) => Verdict::Success,
            (Some(roll), Some(defense)) => {
                let changed = (figures.target + it.change.0[defense.index()]).max(figures.target.min(10));
                Verdict::of_attack(roll, Some(changed + raised))
            }
            (Some(roll), None) => {
                let is_first_aid = self.build_of(user).moves[aimed.of].purpose == Purpose::FirstAid;
                Verdict::of_check(roll, Some(figures.target.max(if is_first_aid { -it.health } else { 0 })))
            }
        }
    }

    /// `shared` is an area's total and sixes, once they are rolled.
    fn land(
        &mut self,
        mut attempt: Attempt<'a>,
        roll: Option<&Roll>,
        raised: i32,
        shared: &mut Option<(i32, i32)>,
    ) -> Went {
        let verdict = self.verdict(attempt, roll, raised);
        let mut went = Went { verdict, total: roll.map_or(0, |it| it.total), amount: 0 };
        let (of, is_hit) = (&self.build_of(attempt.user).moves[attempt.aimed.of], verdict.succeeded() == Some(true));
        if is_hit {
            attempt = self.let_a_friend_step_in(attempt);
            self.all[attempt.target].had |= attempt.aimed.mark;
            match of.purpose {
                Purpose::Heal => went.amount = self.heal(attempt, shared),
                Purpose::FirstAid => self.all[attempt.target].is_stable = true,
                _ => went.amount = self.deal_damage(attempt, shared),
            }
        }
        let before = self.all[attempt.target].health;
        self.follow(attempt, went, false);
        went.amount += (before - self.all[attempt.target].health).abs();
        self.tell_of(attempt, went);

        if of.purpose == Purpose::Harm {
            for when in if is_hit { &[When::EveryHit][..] } else { &[When::Missed] } {
                self.retort(attempt, *when);
            }
        }
        went
    }

    fn heal(&mut self, Attempt { aimed, target, .. }: Attempt, shared: &mut Option<(i32, i32)>) -> i32 {
        let Some(amount) = &aimed.figures.amount else { return 0 };
        let (total, _) = *shared.get_or_insert_with(|| Term::plain(amount.dice, 6).total_and_sixes(self.play.rng));
        let build = self.build_of(target);
        self.all[target].heal(total + amount.flat, build);
        total + amount.flat
    }

    /// Luck goes on damage where it would get past SOAK and is not more than is needed.
    fn luck_on_damage(&mut self, Attempt { user, aimed, target, .. }: Attempt) -> i32 {
        let kept = [i32::MAX, 1, 0][self.play.tactic_of(user).index()];
        let is_of_use = (2.0..f64::from(self.all[target].health)).contains(&aimed.best.amount);
        let spent = i32::from(is_of_use && aimed.figures.against.is_some() && self.all[user].luck() > kept);
        self.all[user].stocks[LUCK] -= spent;
        spent
    }

    /// It absorbs dice where that would most likely keep them on their feet.
    fn luck_to_absorb(&mut self, Attempt { aimed, target, .. }: Attempt, dice: i32) -> i32 {
        let needed = ((aimed.best.amount - f64::from(self.all[target].health)) / 3.5 + 1.0).floor().max(0.0) as i32;
        let can = self.play.tactic_of(target) != Tactic::Careless && needed <= self.all[target].luck().min(dice);
        let spent = if can { needed } else { 0 };
        self.all[target].stocks[LUCK] -= spent;
        spent
    }

    fn deal_damage(&mut self, attempt: Attempt<'a>, shared: &mut Option<(i32, i32)>) -> i32 {
        let Attempt { user, aimed, target, traded } = attempt;
        let Some(amount) = &aimed.figures.amount else { return 0 };
        let own = self.all[user].change;
        let dice = (amount.dice + traded + own[Figure::DamageDice]).max(0);
        let (mut total, mut sixes) = shared.unwrap_or_else(|| {
            let (luck, absorbed) = (self.luck_on_damage(attempt), self.luck_to_absorb(attempt, dice));
            let terms = [Term::plain(dice - absorbed, 6), Term::exploding(luck, 6)];
            let [own, lucky] = terms.map(|term| term.total_and_sixes(self.play.rng));
            (own.0 + lucky.0, own.1 + lucky.1)
        });
        *shared = Some((total, sixes));
        let vulnerable = Term::plain(amount.with_vulnerability(dice) - dice, 6).total_and_sixes(self.play.rng);
        (total, sixes) =
            (amount.changed(total + vulnerable.0 + amount.flat + own[Figure::Damage]), sixes + vulnerable.1);

        let is_soaked = amount.soak > 0 || aimed.figures.against.is_some_and(|it| it.is_physical());
        let soak = (amount.soak + if is_soaked { self.all[target].change[Figure::Soak] } else { 0 }).max(0);
        let reactions = &self.build_of(target).reactions;
        let always = aimed.reactions.iter().map(|&place| &reactions[place]).filter(|it| it.when == When::EveryHit);
        let chosen = self.react(attempt, When::Hit, f64::from(taken_through(soak, total, sixes)));
        for answer in always.chain(chosen).flat_map(|it| &it.answers) {
            total = answer.leaves_of(total, self.play.rng);
        }
        let taken = taken_through(soak, total, sixes);
        self.all[target].wound(taken);
        taken
    }

    /// The target takes a reaction, if they have one that is worth it against so much damage.
    fn react(&mut self, attempt: Attempt<'a>, when: When, damage: f64) -> Option<&'a Reaction> {
        let Attempt { user, aimed, target, .. } = attempt;
        let (it, reactions) = (&self.all[target], &self.build_of(target).reactions);
        let is_heavy = 2.0 * damage >= f64::from(it.health);
        let is_able = it.stands() && self.play.tactic_of(target) != Tactic::Careless;
        // An answer is not answered in its turn.
        let is_answered = is_able && self.build_of(user).moves[aimed.of].purpose == Purpose::Harm;
        let open = aimed.reactions.iter().map(|&place| &reactions[place]).filter(|_| is_answered);
        let does_good = |own: &Reaction| {
            let retort = self.moves_at(target, user).iter().find(|it| Some(it.of) == own.retort);
            own.when != When::Missed || retort.is_some_and(|it| it.best.amount > 0.0 || it.hindrance > 0.0)
        };
        let mut open = open.filter(|own| it.can_afford(&own.price) && does_good(own));
        let reaction = open.clone().find(|own| own.when == when && (is_heavy || !own.is_dear))?;
        // A dodge is not worth the reaction that could undo a heavy blow, or get them into cover for the whole fight.
        let is_better = |later: &Reaction| match later.when {
            When::Hit => 3.0 * damage >= f64::from(it.health),
            When::Missed => it.held.is_empty(),
            _ => false,
        };
        if when == When::Attacked && open.any(|later| is_better(later) && later.shares_a_stock_with(reaction)) {
            return None;
        }

        self.all[target].pay(&reaction.price);
        self.play.tell(&|all| format!("{} reacts: {}", all[target].name, reaction.name));
        self.use_retort(reaction, attempt);
        Some(reaction)
    }

    fn use_retort(&mut self, reaction: &Reaction, Attempt { user, target, .. }: Attempt) {
        if let Some(retort) = self.moves_at(target, user).iter().find(|it| Some(it.of) == reaction.retort) {
            self.use_move(target, retort, user);
        }
    }

    fn retort(&mut self, attempt: Attempt<'a>, when: When) {
        if when != When::EveryHit {
            self.react(attempt, when, 0.0);
            return;
        }
        let reactions = &self.build_of(attempt.target).reactions;
        for reaction in attempt.aimed.reactions.iter().map(|&place| &reactions[place]).filter(|it| it.when == when) {
            self.use_retort(reaction, attempt);
        }
    }

    /// A protector takes a blow that would drop a friend, if they can stand it themself.
    fn let_a_friend_step_in(&mut self, attempt: Attempt<'a>) -> Attempt<'a> {
        let Attempt { user, aimed, target, .. } = attempt;
        let (of, would_drop) =
            (&self.build_of(user).moves[aimed.of], |it: &AimedMove, health| it.best.amount >= f64::from(health));
        let is_wanted = self.play.tactic_of(target) != Tactic::Careless && would_drop(aimed, self.all[target].health);
        if of.purpose != Purpose::Harm || of.is_area || !is_wanted {
            return attempt;
        }
        let offer = |friend: usize| {
            let steps_in = |it: &&Reaction| it.when == When::AllyHit && it.answers.iter().any(|it| it.takes_the_hit());
            let reaction = self.build_of(friend).reactions.iter().find(steps_in)?;
            let at_them = self.moves_at(user, friend).iter().find(|it| it.of == aimed.of)?;
            let can = self.all[friend].can_afford(&reaction.price) && !would_drop(at_them, self.all[friend].health);
            can.then_some((friend, reaction, at_them))
        };
        let Some((friend, reaction, aimed)) = self.friends_of(target).filter(|&at| at != target).find_map(offer) else {
            return attempt;
        };
        self.all[friend].pay(&reaction.price);
        self.play.tell(&|all| format!("{} reacts: {}", all[friend].name, reaction.name));
        Attempt { aimed, target: friend, ..attempt }
    }

    /// All that it leaves on its user, or on its target.
    fn follow(&mut self, Attempt { user, aimed, target, .. }: Attempt, went: Went, on_its_user: bool) {
        let (holder, is_hit) = (if on_its_user { user } else { target }, went.verdict.succeeded() == Some(true));
        let (build, it) = (self.build_of(holder), &mut self.all[holder]);
        let statuses = &mut self.statuses[it.build];
        for aftermath in aimed.aftermaths.iter().filter(|it| it.is_on_its_user == on_its_user) {
            let follows = aftermath.only.is_none_or(|only| match only {
                Only::Hit => is_hit,
                Only::Critical => went.verdict.is_critical() && !aimed.figures.is_never_critical,
                Only::Wound => went.amount > 0,
                Only::Vital => is_hit && went.total >= aimed.figures.vital_defense,
                Only::Miss => !is_hit,
            });
            if follows {
                it.heal(aftermath.health.max(0), build);
                it.wound(if aftermath.drops { it.health } else { -aftermath.health });
                aftermath.passing.iter().for_each(|passing| it.gain(passing, Some(user), build, statuses));
            }
        }
        if !on_its_user && went.verdict == Verdict::CriticalHit && it.stands() {
            for name in aimed.critical.chosen_or_rolled("", self.play.rng) {
                if !build.sheet.is_immune_to_condition(name) {
                    let condition = Condition { name: name.into(), by_the_rules: true, ..Condition::default() };
                    it.gain(&Passing::Condition(condition), Some(user), build, statuses);
                }
            }
        }
    }

    fn tell_of(&mut self, Attempt { user, aimed, target, traded }: Attempt, went: Went) {
        let (of, it) = (&self.build_of(user).moves[aimed.of], &self.all[target]);
        let statuses = &self.statuses[it.build];
        self.play.tell(&|all| {
            let mut news = Vec::new();
            news.extend((went.verdict.succeeded() != Some(true)).then(|| went.verdict.label().to_lowercase()));
            if news.is_empty() {
                let health = if it.stands() { format!("{} left", it.health) } else { "down".into() };
                let sign = if of.purpose == Purpose::Heal { "heals " } else { "" };
                news.extend(match of.purpose {
                    Purpose::FirstAid => Some("stable".into()),
                    _ => (went.amount > 0 || aimed.figures.amount.is_some())
                        .then(|| format!("{sign}{}, {health}", went.amount)),
                });
                news.extend(
                    it.held.iter().filter(|_| it.stands()).map(|held| statuses.all[held.status].passing.title()),
                );
            }
            let trade = if traded > 0 { format!(", trading {traded}d6") } else { String::new() };
            let whom = if user == target { String::new() } else { format!(" → {}", all[target].name) };
            format!("{}: {}{trade}{whom}: {}", all[user].name, of.title, news.join(", "))
                .trim_end_matches([':', ' '])
                .into()
        });
    }
}
