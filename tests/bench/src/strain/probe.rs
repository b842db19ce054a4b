//! One thing that clients try, what they were told each time, and whether that will do.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;
use futures::future::join_all;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};
use yanwu_client::Error;
use yanwu_net::DialError;
use yanwu_protocol::Refusal;

/// As long as the client library waits to be greeted.
pub const ANSWER_WITHIN: Duration = Duration::from_secs(10);
/// Between one client's attempts. It keeps chat below the rate at which any frames end a connection.
pub const BREATH: Duration = Duration::from_millis(10);

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Served,
    Refused(Refusal),
    /// The table's listing says that the server cannot store moves.
    Paused,
    /// With no reason given.
    Closed,
    Unanswered,
    Failed(String),
}

impl From<Result<Answer>> for Answer {
    fn from(attempt: Result<Answer>) -> Self {
        attempt.unwrap_or_else(|error| match error.downcast_ref() {
            Some(Error::Refused(refusal) | Error::Dismissed(refusal)) => Self::Refused(*refusal),
            _ if matches!(error.downcast_ref(), Some(DialError::TurnedAway)) => Self::Refused(Refusal::Busy),
            _ => Self::Failed(format!("{error:#}")),
        })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(refusal) => write!(formatter, "{refusal:?}"),
            Self::Failed(error) => formatter.write_str(error),
            other => write!(formatter, "{other:?}"),
        }
    }
}

pub struct Probe {
    pub name: &'static str,
    /// Some attempt must get one of these, and any other must be served or told that the server is busy.
    expected: Vec<Answer>,
    patience: Duration,
    answers: Vec<(Answer, Duration)>,
}

impl Probe {
    pub fn expecting(name: &'static str, answer: Answer) -> Self {
        Self { name, expected: vec![answer], patience: ANSWER_WITHIN, answers: Vec::new() }
    }

    pub fn refused(name: &'static str, refusals: &[Refusal]) -> Self {
        let expected = refusals.iter().copied().map(Answer::Refused).collect();
        Self { expected, ..Self::expecting(name, Answer::Served) }
    }

    /// For an answer that is not due until a limit has passed.
    pub fn after(self, limit: Duration) -> Self {
        Self { patience: self.patience + limit, ..self }
    }

    pub async fn once(mut self, attempt: impl Future<Output = Result<Answer>>) -> Self {
        self.answers.push(self.time(attempt).await);
        self
    }

    /// All the clients at once make attempt after attempt, and at least one each.
    pub async fn repeat<Client>(
        mut self,
        clients: impl IntoIterator<Item = Client>,
        length: Duration,
        attempt: impl AsyncFn(&mut Client) -> Result<Answer>,
    ) -> Self {
        let began = Instant::now();
        let keep_trying = async |mut client| {
            let mut answers = Vec::new();

            while answers.is_empty() || began.elapsed() < length {
                answers.push(self.time(attempt(&mut client)).await);
                sleep(BREATH).await;
            }
            answers
        };

        self.answers = join_all(clients.into_iter().map(keep_trying)).await.concat();
        self
    }

    /// How often each answer came, and how long the slowest of the expected ones took.
    pub fn figures(&self) -> Value {
        let expected = self.answers.iter().filter(|(answer, _)| self.expected.contains(answer));
        let slowest = expected.map(|(_, took)| took.as_millis() as u64).max();

        json!({ "answers": self.count(|_| true), "slowest_ms": slowest })
    }

    pub fn problems(&self) -> Vec<String> {
        let is_fair = |answer: &Answer| matches!(answer, Answer::Served | Answer::Refused(Refusal::Busy));
        let wrong = self.count(|answer| !is_fair(answer) && !self.expected.contains(answer));
        let mut problems: Vec<_> = wrong
            .iter()
            .map(|(answer, count)| format!("{} got the wrong answer {count} times: {answer}", self.name))
            .collect();

        if self.count(|answer| self.expected.contains(answer)).is_empty() {
            problems.push(format!("{} never got the answer {}", self.name, self.expected[0]));
        }
        problems
    }

    async fn time(&self, attempt: impl Future<Output = Result<Answer>>) -> (Answer, Duration) {
        let began = Instant::now();
        (timeout(self.patience, attempt).await.map_or(Answer::Unanswered, Answer::from), began.elapsed())
    }

    fn count(&self, is_counted: impl Fn(&Answer) -> bool) -> BTreeMap<String, u64> {
        let mut counts = BTreeMap::new();

        for (answer, _) in self.answers.iter().filter(|(answer, _)| is_counted(answer)) {
            *counts.entry(answer.to_string()).or_default() += 1;
        }
        counts
    }
}

#[test]
fn a_refusal_that_is_missing_or_unclear_is_a_problem() {
    let problems = |answers: &[Answer]| {
        let answers = answers.iter().map(|answer| (answer.clone(), Duration::ZERO)).collect();
        Probe { answers, ..Probe::refused("flood", &[Refusal::TooFast]) }.problems()
    };
    let right = Answer::Refused(Refusal::TooFast);

    assert_eq!(problems(&[Answer::Served, right.clone()]), [""; 0]);
    assert_eq!(problems(&[Answer::Served]), ["flood never got the answer TooFast"]);
    for unclear in [Answer::Closed, Answer::Unanswered, Answer::Refused(Refusal::Silent)] {
        assert_eq!(
            problems(&[right.clone(), unclear.clone()]),
            [format!("flood got the wrong answer 1 times: {unclear}")]
        );
    }
}
