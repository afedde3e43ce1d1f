//! Times the exact odds: the case that is compared with icepool, and the heaviest pools that are allowed.

use std::hint::black_box;
use std::time::{Duration, Instant};

use pipsheet::dice::{Odds, Pool, chances_to_reach, read_notation};

fn median(mut work: impl FnMut()) -> Duration {
    let mut times: Vec<Duration> = (0..21)
        .map(|_| {
            let start = Instant::now();
            work();
            start.elapsed()
        })
        .collect();
    times.sort();
    times[times.len() / 2]
}

fn main() {
    let pool = Pool::d6(13, 5).expect("an allowed pool");
    let time = median(|| drop(black_box(chances_to_reach(black_box(&pool), &[70]))));
    println!("13d6+5d6! reaches 70: {:.12} in {time:?}", chances_to_reach(&pool, &[70])[0].get());

    for (notation, target) in [("13d6+5d6!", 70), ("100d6!", 100_000), ("100d1000", 50_000), ("100d1000!", 100_000)] {
        let pool = read_notation(notation).expect("an allowed pool");
        let time = median(|| drop(black_box(Odds::of(black_box(&pool), Some(target)))));
        println!("{notation} against {target}, with criticals and the chart: {time:?}");
    }
}
