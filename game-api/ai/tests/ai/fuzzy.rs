//! Shapes, rules and verdicts, from TOML.

use serde::Deserialize;
use yanwu_ai::fuzzy::{Membership, Rules};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Fact {
    Health,
    Odds,
    Morale,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Urge {
    Attack,
    Flee,
}

/// Each fact is `high` to the degree of its own value.
const INPUTS: &str =
    "inputs = { health.high.ramp = [0, 1], odds.high.ramp = [0, 1], morale.high.ramp = [0, 1] }";

const BY_HEALTH_AND_ODDS: &str = r#"rules = [
    { if = "health is high", then = "attack" },
    { if = "odds is high", then = "flee" },
    { if = "morale is high", then = "attack", weight = 0.5 },
]"#;

fn read(rest: &str) -> Result<Rules<Fact, Urge>, toml::de::Error> {
    toml::from_str(&format!("{INPUTS}\n{rest}"))
}

fn rule(condition: &str) -> String {
    format!("rules = [{{ if = '{condition}', then = 'attack' }}]")
}

fn facts(values: [f32; 3]) -> impl Fn(Fact) -> f32 {
    move |fact| values[fact as usize]
}

#[test]
fn each_shape_has_its_degrees_and_nan_belongs_to_none() {
    let values = [f32::NEG_INFINITY, 0.0, 1.0, 2.0, 3.0, 4.0, f32::INFINITY, f32::NAN];

    for (shape, expected) in [
        ("ramp = [0, 4]", [0.0, 0.0, 0.25, 0.5, 0.75, 1.0, 1.0, 0.0]),
        ("ramp = [4, 0]", [1.0, 1.0, 0.75, 0.5, 0.25, 0.0, 0.0, 0.0]),
        ("s_curve = [0, 4]", [0.0, 0.0, 0.125, 0.5, 0.875, 1.0, 1.0, 0.0]),
        ("s_curve = [4, 0]", [1.0, 1.0, 0.875, 0.5, 0.125, 0.0, 0.0, 0.0]),
        ("triangle = [0, 2, 6]", [0.0, 0.0, 0.5, 1.0, 0.75, 0.5, 0.0, 0.0]),
        ("triangle = [1, 1, 3]", [0.0, 0.0, 1.0, 0.5, 0.0, 0.0, 0.0, 0.0]),
        ("trapezoid = [0, 2, 3, 7]", [0.0, 0.0, 0.5, 1.0, 1.0, 0.75, 0.0, 0.0]),
        ("trapezoid = [1, 1, 3, 3]", [0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0]),
        ("gaussian = { mean = 2, deviation = 1 }", [0.0, 0.135, 0.607, 1.0, 0.607, 0.135, 0.0, 0.0]),
    ] {
        let membership: Membership = toml::from_str(shape).unwrap();

        assert_eq!(
            values.map(|value| (membership.degree(value) * 1000.0).round() / 1000.0),
            expected,
            "{shape}"
        );
    }
}

#[test]
fn numbers_that_make_no_shape_are_refused() {
    for (shape, message) in [
        ("ramp = [1, 1]", "two different numbers"),
        ("s_curve = [0, inf]", "from -1e30 to 1e30"),
        ("triangle = [0, nan, 1]", "from -1e30 to 1e30"),
        ("triangle = [0, 3, 2]", "rising order"),
        ("trapezoid = [1, 1, 1, 1]", "the last above the first"),
        ("gaussian = { mean = 2, deviation = 0 }", "a deviation above 0"),
        ("ramp = [0, 1, 2]", "length 2"),
    ] {
        let error = toml::from_str::<Membership>(shape).unwrap_err().to_string();

        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn not_binds_tightest_then_and_then_or() {
    for (condition, truth) in [
        ("health is high and odds is high", 0.5),
        ("health is high or odds is high", 0.75),
        ("morale is not high", 0.875),
        ("not health is high and morale is high", 0.125),
        ("not (health is high and morale is high)", 0.875),
        ("health is high or odds is high and morale is high", 0.75),
        ("(health is high or odds is high) and morale is high", 0.125),
    ] {
        let rules = read(&rule(condition)).unwrap();

        assert_eq!(rules.judge(facts([0.75, 0.5, 0.125])).strength(&Urge::Attack), truth, "{condition}");
    }
}

#[test]
fn the_output_with_the_truest_weighted_rule_is_strongest_and_the_first_of_equals() {
    let rules = read(BY_HEALTH_AND_ODDS).unwrap();

    for (values, expected) in [
        ([0.3, 0.6, 1.0], Some(&Urge::Flee)),
        ([0.3, 0.4, 1.0], Some(&Urge::Attack)),
        ([0.6, 0.6, 0.0], Some(&Urge::Attack)),
        ([0.0, f32::NAN, 0.0], None),
    ] {
        assert_eq!(rules.judge(facts(values)).strongest(), expected, "{values:?}");
    }
}

#[test]
fn the_centroid_balances_the_shapes_as_their_strengths_cut_them() {
    for (flee, attack, values, expected) in [
        ("triangle = [0, 0, 3]", "triangle = [6, 8, 10]", [0.0, 1.0, 0.0], 1.0),
        // Areas of 1.5 about 8, and of 2 about 2.
        ("triangle = [0, 2, 4]", "triangle = [6, 8, 10]", [0.5, 1.0, 0.0], 16.0 / 3.5),
        // The overlap counts once.
        ("trapezoid = [0, 0, 4, 4]", "trapezoid = [3, 3, 5, 5]", [1.0, 1.0, 0.0], 2.5),
        // A ramp stays level as far as the scale goes.
        ("ramp = [6, 0]", "triangle = [-3, 0, 3]", [0.0, 1.0, 0.0], 0.25),
        ("triangle = [0, 500, 1000]", "gaussian = { mean = 7, deviation = 0.01 }", [0.4, 0.0, 0.0], 7.0),
    ] {
        let rules =
            read(&format!("{BY_HEALTH_AND_ODDS}\noutputs = {{ flee.{flee}, attack.{attack} }}")).unwrap();
        let centroid = rules.judge(facts(values)).centroid().unwrap();

        assert!((centroid - expected).abs() < 0.02, "{centroid} for {flee} and {attack}");
        assert_eq!(rules.judge(facts([0.0; 3])).centroid(), None);
    }
}

#[test]
fn a_faulty_rule_is_refused_with_its_number_and_the_cause() {
    for (rest, message) in [
        (
            rule("helth is high"),
            "rule 1, \"helth is high\": `helth` is not among the inputs: health, morale, odds",
        ),
        (rule("health is low"), "`low` is not among the terms of `health`: high"),
        (rule("health high"), "expected `is`, but found `high`"),
        (rule("health is high odds is high"), "expected `and` or `or`, but found `odds`"),
        (rule("(health is high"), "expected `)` at its end"),
        (rule(""), "expected an input at its end"),
        (rule(&"(".repeat(17)), "nested more than 16 deep"),
        (BY_HEALTH_AND_ODDS.replace("flee", "fly"), "rule 2, \"odds is high\": unknown variant `fly`"),
        (BY_HEALTH_AND_ODDS.replace("0.5", "nan"), "rule 3, \"morale is high\": its weight is NaN"),
        (
            format!("{BY_HEALTH_AND_ODDS}\noutputs.attack.ramp = [0, 1]"),
            "`flee` is not among the outputs: attack",
        ),
        (format!("{BY_HEALTH_AND_ODDS}\noutputs.fly.ramp = [0, 1]"), "in `outputs`: unknown variant `fly`"),
        ("rules = []".to_owned(), "`rules` is empty"),
    ] {
        let error = read(&rest).unwrap_err().to_string();

        assert!(error.contains(message), "{error}");
    }
}
