//! The binary encoding does not describe itself, so a released type may gain only variants, at its end. Each file in
//! `tests/recordings` has a line for every struct and variant, which the types must still match.

use std::collections::BTreeSet;
use std::fs;

use serde_reflection::{ContainerFormat, Format, Named, Registry, Tracer, TracerConfig, VariantFormat};
use yanwu_sdk::Manifest;

/// The layouts of these types and all that they hold. An enum inside another must be listed too, or tracing names it.
macro_rules! trace {
    ($($type:ty),* $(,)?) => {{
        let mut tracer = tracer();
        $(tracer.trace_simple_type::<$type>().expect(stringify!($type));)*
        tracer.registry().unwrap()
    }};
}

#[test]
fn the_protocol_has_only_grown() {
    use yanwu_protocol::*;
    use yanwu_sdk::live::{Clock, Strength};
    use yanwu_sdk::{MapId, Value};

    let registry = trace! {
        (Hello, Replay, TableOptions),
        Greeting, ClientMessage, ServerMessage, Question, Refusal, Expulsion, Notice, SignUps,
        Credentials, Person, AccountRequest,
        LobbyRequest, LobbyEvent, Transport, Show, Pause, Clock, Watching, Strength, Standing, Value,
        PeopleRequest, PeopleEvent, Presence, Complaint,
        ChatRequest, ChatEvent, Channel,
        MatchRequest, MatchEvent, Occasion, Reply,
        ShopRequest, Ware, Gift,
        TournamentRequest, TournamentEvent, Stage,
        TableRequest, TableEvent, Departure, MapId,
    };
    compare(&registry, "protocol-layouts.txt");
}

/// A journal stores these events too.
#[test]
fn what_passes_between_a_game_and_its_host_has_only_grown() {
    use yanwu_sdk::Value;
    use yanwu_sdk::live::*;
    use yanwu_sdk::table::{Offer, Request, Update};

    let registry = trace! {
        (Outcome, Record, Passage, ChatLine, Update<(), ()>),
        Event<()>, Clock, Result<(), CommitRefusal>, CommitRefusal, Value, Request<()>, Offer,
    };
    compare(&registry, "game-layouts.txt");
}

#[test]
fn what_passes_between_a_view_and_its_window_has_only_grown() {
    use yanwu_sdk::boundary::*;
    use yanwu_sdk::live::Delivery;
    use yanwu_sdk::view::*;
    use yanwu_sdk::{MapId, Shape, Value};

    let registry = trace! {
        Cue, Input, Button, MapId,
        Change, Delivery, SoundChange,
        SceneChange, Content, Mount, Cover, Texture, Post, Keys, Easing,
        HudChange, Anchor, Widget, Emphasis, Align, Shape, Value,
    };
    compare(&registry, "view-layouts.txt");
}

/// Some text and bytes must parse: as JSON, as hexadecimal, or as a list.
fn tracer() -> Tracer {
    let json = serde_json::to_string(&Manifest::table("any", "1", 2..=2)).unwrap();
    let hexadecimal = "0".repeat(64).leak();

    Tracer::new(
        TracerConfig::default()
            .default_string_value(json)
            .default_borrowed_str_value(hexadecimal)
            .default_byte_buf_value(vec![0]),
    )
}

fn compare(registry: &Registry, file: &str) {
    let recording = fs::read_to_string(format!("{}/recordings/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let present: Vec<_> = registry.iter().flat_map(|(name, format)| describe(name, format)).collect();
    let mut recorded: BTreeSet<_> = recording.lines().collect();

    let added: Vec<_> = present.iter().map(String::as_str).filter(|line| !recorded.remove(line)).collect();
    assert!(recorded.is_empty(), "these have changed, which breaks what is released: {recorded:#?}");
    assert!(added.is_empty(), "add these lines to {file}:\n{}\n", added.join("\n"));
}

fn describe(name: &str, format: &ContainerFormat) -> Vec<String> {
    let contents = match format {
        ContainerFormat::UnitStruct => String::new(),
        ContainerFormat::NewTypeStruct(inner) => tuple([&**inner]),
        ContainerFormat::TupleStruct(parts) => tuple(parts),
        ContainerFormat::Struct(named) => fields(named),
        ContainerFormat::Enum(variants) => {
            return variants.iter().map(|(index, own)| format!("{name} {index} {}", variant(own))).collect();
        }
    };
    vec![format!("{name}{contents}")]
}

fn variant(Named { name, value }: &Named<VariantFormat>) -> String {
    let contents = match value {
        VariantFormat::NewType(inner) => tuple([&**inner]),
        VariantFormat::Tuple(parts) => tuple(parts),
        VariantFormat::Struct(named) => fields(named),
        _ => String::new(),
    };
    format!("{name}{contents}")
}

fn tuple<'a>(parts: impl IntoIterator<Item = &'a Format>) -> String {
    format!("({})", Vec::from_iter(parts.into_iter().map(spell)).join(", "))
}

fn fields(named: &[Named<Format>]) -> String {
    let fields = named.iter().map(|Named { name, value }| format!("{name}: {}", spell(value)));
    format!(" {{ {} }}", Vec::from_iter(fields).join(", "))
}

fn spell(format: &Format) -> String {
    match format {
        Format::TypeName(name) => name.clone(),
        Format::Option(inner) => format!("{}?", spell(inner)),
        Format::Seq(item) => format!("[{}]", spell(item)),
        Format::TupleArray { content, size } => format!("[{}; {size}]", spell(content)),
        Format::Map { key, value } => format!("{{{}: {}}}", spell(key), spell(value)),
        Format::Tuple(parts) => tuple(parts),
        primitive => format!("{primitive:?}").to_lowercase(),
    }
}
