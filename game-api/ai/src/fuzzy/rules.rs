//! A set of rules, and the checks that it passes as it is read.

use std::collections::BTreeMap;

use serde::de::value::{self, StrDeserializer};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use super::condition::Condition;
use super::verdict::Conclusion;
use super::{Membership, Verdict};

/// Fuzzy rules that lead from inputs to outputs. Both are enums of yours, so a misspelt name is refused at load.
///
/// | Key | Holds |
/// | --- | --- |
/// | `inputs` | For each input, its terms: `health.low = { ramp = [0.5, 0.1] }` |
/// | `rules` | A list of `if`, `then`, and optionally a `weight` from 0 to 1 |
/// | `outputs` | Only for [`Verdict::centroid`]: the shape of every output |
///
/// An `if` is made of `INPUT is TERM`, `INPUT is not TERM`, `not`, `and`, `or` and brackets.
/// `not` binds tightest, and `or` loosest.
#[derive(Clone, Debug)]
pub struct Rules<Input, Output> {
    /// In the order of their first rules.
    outcomes: Vec<Outcome<Input, Output>>,
}

#[derive(Clone, Debug)]
struct Outcome<Input, Output> {
    output: Output,
    shape: Option<Membership>,
    /// Each with its weight.
    conditions: Vec<(Condition<Input>, f32)>,
}

impl<Input: Copy, Output> Rules<Input, Output> {
    /// Weighs every rule. An output is as strong as the truest of its rules.
    pub fn judge(&self, value_of: impl Fn(Input) -> f32) -> Verdict<'_, Output> {
        let conclusions = self.outcomes.iter().map(|outcome| {
            let truths =
                outcome.conditions.iter().map(|(condition, weight)| condition.truth(&value_of) * weight);
            Conclusion { output: &outcome.output, shape: outcome.shape, strength: truths.fold(0.0, f32::max) }
        });
        Verdict(conclusions.collect())
    }
}

impl<'de, Input, Output> Deserialize<'de> for Rules<Input, Output>
where
    Input: DeserializeOwned + Copy,
    Output: DeserializeOwned + PartialEq,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Written::deserialize(deserializer)?.check().map_err(Error::custom)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    inputs: BTreeMap<String, BTreeMap<String, Membership>>,
    #[serde(default)]
    outputs: BTreeMap<String, Membership>,
    rules: Vec<WrittenRule>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRule {
    #[serde(rename = "if")]
    condition: String,
    then: String,
    weight: Option<f32>,
}

impl Written {
    fn check<Input, Output>(&self) -> Result<Rules<Input, Output>, String>
    where
        Input: DeserializeOwned + Copy,
        Output: DeserializeOwned + PartialEq,
    {
        if self.rules.is_empty() {
            return Err("`rules` is empty".to_owned());
        }
        for name in self.inputs.keys() {
            named::<Input>(name).map_err(|cause| format!("in `inputs`: {cause}"))?;
        }
        for name in self.outputs.keys() {
            named::<Output>(name).map_err(|cause| format!("in `outputs`: {cause}"))?;
        }

        let mut outcomes: Vec<Outcome<Input, Output>> = Vec::new();
        for (number, rule) in (1..).zip(&self.rules) {
            let outcome = self
                .outcome(rule)
                .map_err(|cause| format!("rule {number}, \"{}\": {cause}", rule.condition))?;

            match outcomes.iter_mut().find(|known| known.output == outcome.output) {
                Some(known) => known.conditions.extend(outcome.conditions),
                None => outcomes.push(outcome),
            }
        }
        Ok(Rules { outcomes })
    }

    fn outcome<Input, Output>(&self, rule: &WrittenRule) -> Result<Outcome<Input, Output>, String>
    where
        Input: DeserializeOwned + Copy,
        Output: DeserializeOwned,
    {
        let condition = Condition::parse(&rule.condition, &|input, term| {
            let terms = find(&self.inputs, input, "the inputs")?;
            Ok((named(input)?, *find(terms, term, &format!("the terms of `{input}`"))?))
        })?;

        let weight = rule.weight.unwrap_or(1.0);
        if !(0.0..=1.0).contains(&weight) {
            return Err(format!("its weight is {weight}, but must be from 0 to 1"));
        }

        let output = named(&rule.then)?;
        let shape = if self.outputs.is_empty() {
            None
        } else {
            Some(*find(&self.outputs, &rule.then, "the outputs")?)
        };
        Ok(Outcome { output, shape, conditions: vec![(condition, weight)] })
    }
}

/// The variant with this name.
fn named<T: DeserializeOwned>(name: &str) -> Result<T, String> {
    T::deserialize(StrDeserializer::<value::Error>::new(name)).map_err(|error| error.to_string())
}

fn find<'a, T>(table: &'a BTreeMap<String, T>, name: &str, title: &str) -> Result<&'a T, String> {
    table.get(name).ok_or_else(|| {
        let known: Vec<_> = table.keys().map(String::as_str).collect();
        format!("`{name}` is not among {title}: {}", known.join(", "))
    })
}
