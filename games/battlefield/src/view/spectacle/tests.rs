use yanwu_sdk::view::{Camera, Content, Sound};

use super::repertoire::{EFFECTS, scripts};
use super::*;
use crate::catalogue::{Owner, SKILLS, Shape};

const SCENERY: [&str; 6] = ["fire", "smoke", "petals", "waterfall", "mist", "leaves"];

fn set_out() -> (Spectacle, Stage<()>) {
    let mut stage = Stage::detached();
    (Spectacle::new(&mut stage), stage)
}

fn nodes_at(spectacle: &mut Spectacle, seconds: f32) -> Vec<Node> {
    let mut frame = Frame::new(Camera::default());
    spectacle.draw(Duration::from_secs_f32(seconds), &mut frame);
    frame.nodes
}

#[test]
fn everything_is_seen_and_heard_as_it_should_be() {
    let (spectacle, mut stage) = set_out();

    for cue in Cue::all() {
        let show = spectacle.repertoire.get(cue).unwrap();
        let (is_heard, has_particles, has_props) =
            (show.sound(&mut stage).is_some(), show.effect.is_some(), !show.props.is_empty());

        let is_whole = match cue {
            Cue::Land(skill) if !skill.is_basic() => is_heard && has_particles && has_props,
            Cue::Land(_) | Cue::Burst(_) | Cue::WindUp | Cue::Occasion(_) => {
                is_heard && (has_particles || has_props)
            }
            Cue::Flight(_) | Cue::Condition(_) | Cue::Trail | Cue::Dust => has_particles || has_props,
            Cue::Call(_) => is_heard,
        };
        assert!(is_whole, "{} lacks something", cue.name());
    }
}

#[test]
fn no_file_or_show_is_unused_and_no_name_is_shared() {
    let mut names: Vec<_> = Cue::all().map(Cue::name).chain(SCENERY.map(String::from)).collect();
    let effects = EFFECTS.files().map(|file| file.path().file_stem().unwrap().display().to_string());

    for name in effects.chain(scripts().into_keys()) {
        assert!(names.contains(&name), "nothing plays {name}");
    }
    names.sort();
    assert_eq!(names.windows(2).find(|pair| pair[0] == pair[1]), None);
}

#[test]
fn each_sound_is_its_own_and_ends_in_silence() {
    let mut heard = Vec::new();

    for (name, script) in scripts().into_iter().filter(|(_, script)| !script.sound.is_empty()) {
        let Sound { samples, .. } = voices::mix(&script.sound).into();

        assert!(samples.iter().all(|sample| sample.is_finite()), "{name} is broken");
        assert!(samples.iter().rev().take(32).all(|sample| sample.abs() < 0.01), "{name} ends in a click");
        assert!(!heard.contains(&script.sound), "{name} sounds like another");
        heard.push(script.sound);
    }
}

#[test]
fn a_ground_shows_for_as_long_as_it_works() {
    for skill in SKILLS.all() {
        let Shape::Ground { lasts, .. } = skill.shape else { continue };
        let (mut spectacle, mut stage) = set_out();

        spectacle.land(skill, Vec3::ZERO, Vec3::Z, &mut stage);
        let late = nodes_at(&mut spectacle, lasts.seconds() - 0.3);

        assert!(late.iter().any(|node| matches!(node.content, Content::Effect(_))), "{}", skill.name);
        assert!(late.iter().any(|node| matches!(node.content, Content::Mesh(_))), "{}", skill.name);
        assert_eq!(nodes_at(&mut spectacle, lasts.seconds() + 0.7), [], "{}", skill.name);
    }
}

#[test]
fn burning_ground_lies_along_a_slope() {
    let (mut spectacle, mut stage) = set_out();
    spectacle.lay_over(|at| Vec3::new(at.x, 0.2 * at.x, at.y));

    spectacle.land(SKILLS.named("sea-of-fire").unwrap(), Vec3::ZERO, Vec3::ZERO, &mut stage);
    let nodes = nodes_at(&mut spectacle, 2.0);
    let mut points = nodes
        .iter()
        .flat_map(|node| [Vec3::ZERO, Vec3::X].map(|point| node.transform.transform_point3(point)));

    assert!(nodes.len() > 30 && points.all(|point| (point.y - 0.2 * point.x).abs() < 0.01));
}

#[test]
fn a_skill_that_goes_nowhere_is_still_drawn_soundly() {
    let (mut spectacle, mut stage) = set_out();
    SKILLS.all().for_each(|skill| spectacle.land(skill, Vec3::ZERO, Vec3::ZERO, &mut stage));
    let nodes = nodes_at(&mut spectacle, 0.1);

    assert!(!nodes.is_empty() && nodes.iter().all(|node| node.transform.inverse().is_finite()));
}

#[test]
fn a_crowd_of_blows_is_bounded_and_spares_burning_ground() {
    let (mut spectacle, mut stage) = set_out();
    let (wildfire, sabre) =
        (SKILLS.first_of(Owner::Pair(Element::Wood)), SKILLS.first_of(Owner::General(Element::Metal)));

    spectacle.land(wildfire, Vec3::ZERO, Vec3::Z, &mut stage);
    (0..1000).for_each(|_| spectacle.land(sabre, Vec3::ZERO, Vec3::Z, &mut stage));

    assert_eq!(spectacle.playing.len(), MOST_PLAYING);
    assert!(spectacle.playing.iter().any(|playing| playing.cue == Cue::Land(wildfire)));
}

#[test]
fn what_happens_out_of_sight_costs_nothing() {
    let (mut spectacle, mut stage) = set_out();
    nodes_at(&mut spectacle, 0.0);
    stage.changes_for(Frame::default());

    spectacle.mark(Occasion::Capture, Vec3::X * 2.0 * SIGHT, &mut stage);

    assert_eq!(nodes_at(&mut spectacle, 0.1), []);
    assert_eq!(stage.changes_for(Frame::default()), []);
}
