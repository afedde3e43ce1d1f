//! Brings what an earlier release wrote up to the present format. Old shapes live here alone, as plain JSON.
//!
//! What a migration is given may be damaged. It leaves alone whatever it does not recognise, for the reader to refuse.

mod new_actions;
mod others;
mod to_format_3;

pub use new_actions::NewActions;
pub use others::OtherRecords;

use serde_json::Value;

/// Rewrites one format as the next. A log outlives the format that it began in, so each line is migrated by itself.
struct Migration {
    envelope: fn(&mut Value, OtherRecords),
    log_line: fn(&mut Value),
}

/// Format 2 only added fields, each of which means while blank what format 1 meant without it.
const TO_FORMAT_2: Migration = Migration { envelope: |_, _| {}, log_line: |_| {} };
const TO_FORMAT_3: Migration = Migration { envelope: to_format_3::envelope, log_line: to_format_3::log_line };

/// Never edit one that has been released.
const MIGRATIONS: &[Migration] = &[TO_FORMAT_2, TO_FORMAT_3];

pub const FORMAT: u64 = MIGRATIONS.len() as u64 + 1;

pub fn migrate_envelope(envelope: &mut Value, format: u64, others: OtherRecords) {
    after(format, MIGRATIONS).for_each(|migration| (migration.envelope)(envelope, others));
}

pub fn migrate_log_line(line: &mut Value, format: u64) {
    after(format, MIGRATIONS).for_each(|migration| (migration.log_line)(line));
}

fn after<T>(format: u64, migrations: &[T]) -> impl Iterator<Item = &T> {
    (2..).zip(migrations).filter(move |(leads_to, _)| *leads_to > format).map(|(_, migration)| migration)
}

#[cfg(test)]
mod tests {
    use super::after;

    #[test]
    fn migrations_run_in_order_from_the_record_s_own_format() {
        let run = |format| after(format, &["to 2", "to 3"]).copied().collect::<Vec<_>>();
        assert_eq!([1, 2, 3].map(run), [vec!["to 2", "to 3"], vec!["to 3"], vec![]]);
    }
}
