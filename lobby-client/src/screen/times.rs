//! Moments in this computer's time zone, and lengths of time in words.

use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};
use yanwu_ui::{Texts, minutes_and_seconds};

use super::say;

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;
const DAY: u32 = 24 * HOUR;

pub fn date(at: i64) -> String {
    written(at, |_| "%Y-%m-%d")
}

/// Without the date, if that is today's.
pub fn moment(at: i64) -> String {
    written(at, |then| if then.date() == Zoned::now().date() { "%H:%M" } else { "%Y-%m-%d %H:%M" })
}

/// To the second in its last hour.
pub fn countdown(seconds: u32, texts: &Texts) -> String {
    if seconds < HOUR { minutes_and_seconds(seconds.into()) } else { span(seconds, texts) }
}

/// In its largest unit, and the next if there is any of that.
pub fn span(seconds: u32, texts: &Texts) -> String {
    let units = [
        ("span-days", seconds / DAY),
        ("span-hours", seconds % DAY / HOUR),
        ("span-minutes", seconds % HOUR / MINUTE),
        ("span-seconds", seconds % MINUTE),
    ];
    let largest = units.into_iter().skip_while(|&(_, count)| count == 0).take(2);
    let said = largest
        .filter(|&(_, count)| count > 0)
        .map(|(unit, count)| say!(texts, unit, count = i64::from(count)));

    said.collect::<Vec<_>>().join(" ")
}

fn written(at: i64, format: impl Fn(&Zoned) -> &'static str) -> String {
    let then = Timestamp::from_second(at).map(|time| time.to_zoned(TimeZone::system()));
    then.map(|then| then.strftime(format(&then)).to_string()).unwrap_or_default()
}
