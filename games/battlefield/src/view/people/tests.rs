use yanwu_sdk::glam::Vec3;
use yanwu_sdk::palette;
use yanwu_sdk::view::Mesh;

use super::clips::Movement;
use super::gait::{RUN, WALK};
use super::skeleton::{CHEST, LEFT, SIDES, SKELETON};
use super::stance::Stance;
use super::styles::Style;
use super::*;
use crate::catalogue::{Owner, SKILLS};

const FRAME: f32 = 1.0 / 60.0;
const QING: Look = Look::Soldier(People::Qing);

fn looks() -> impl Iterator<Item = Look> {
    let generals = Element::ALL.map(|element| General {
        element,
        weapon: Tier::Plain,
        armour: Tier::Plain,
        helmet: Tier::Plain,
        army: palette::AZURE,
    });
    let soldiers = People::ALL.into_iter().flat_map(|people| [Look::Soldier(people), Look::Captain(people)]);
    soldiers.chain(generals.map(Look::General)).chain(Folk::ALL.map(Look::Folk))
}

fn triangles(model: Model) -> usize {
    Mesh::from(model).triangles.len()
}

/// Fails with every moment, in every clip, that is not sound.
fn check_every_stance(is_sound: impl Fn(Style, Stance) -> bool) {
    let mut faults = Vec::new();

    let shared = Style::ALL.into_iter().flat_map(|style| {
        Movement::ALL.map(|movement| (style, format!("{movement:?}"), movement.stances(style)))
    });
    let own = SKILLS
        .all()
        .filter_map(|skill| Some((feats::style(skill)?, skill.name.clone(), feats::stances(skill)?)));

    for (style, name, stance_at) in shared.chain(own) {
        let moments = (0..=50_u8).map(|step| f32::from(step) / 50.0);
        let unsound: Vec<_> = moments.filter(|&moment| !is_sound(style, stance_at(moment))).collect();

        if !unsound.is_empty() {
            faults.push(format!("{style:?} {name} at {unsound:?}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The pose after doing one thing for a second, at a speed.
fn after_a_second(motion: &mut Motion, speed: f32, doing: Doing) -> Pose {
    (0..60).map(|_| motion.advance(FRAME, speed * FRAME, doing)).last().unwrap()
}

#[test]
fn every_look_has_every_clip() {
    let rig = clips::rig();

    for look in looks() {
        for movement in Movement::ALL {
            let clip = rig.clips.iter().find(|clip| clip.name == movement.name(look.style()));
            assert!(clip.is_some_and(|clip| !clip.tracks.is_empty()), "{look:?} cannot {movement:?}");
        }
    }
}

#[test]
fn every_skill_has_a_clip_and_a_generals_is_its_own() {
    let rig = clips::rig();
    let mut own = Vec::new();

    for skill in SKILLS.all() {
        let clip = Motion::new(QING, 1).advance(FRAME, 0.0, Doing::Performing(skill, 0.3)).body.clip;
        assert!(rig.clips.iter().any(|each| each.name == clip), "{} has no clip", skill.name);

        if matches!(skill.of, Owner::General(_)) && !skill.is_basic() {
            assert!(
                feats::keys(skill).is_some() && !own.contains(&clip),
                "{} has none of its own",
                skill.name
            );
            own.push(clip);
        }
    }
}

#[test]
fn a_creature_has_a_clip_for_whatever_it_is_made_to_do() {
    let shared = clips::rig();
    let states = [Doing::Ready, Doing::Hit, Doing::Stunned, Doing::Fallen, Doing::Reviving(0.5)];

    for creature in Creature::ALL {
        let own = own_rig(creature);
        let clips = &own.as_ref().unwrap_or(&shared).clips;

        for doing in SKILLS.all().map(|skill| Doing::Performing(skill, 0.3)).chain(states) {
            let playing = Motion::new(Look::Creature(creature), 1).advance(FRAME, 0.0, doing).body.clip;
            assert!(
                clips.iter().any(|clip| clip.name == playing && !clip.tracks.is_empty()),
                "{creature:?} {doing:?}"
            );
        }
    }
}

#[test]
fn a_beasts_planted_foot_stays_where_it_landed() {
    for build in [&beasts::CAT, &beasts::ALLIGATOR] {
        for (movement, gait) in [(Movement::Walk, WALK), (Movement::Run, RUN)] {
            let stance_at = prowling::stances(movement, build);
            let [landed, leaving] = [0.0, gait.contact].map(|phase| {
                build.posture(&stance_at(phase)).position(LEFT.foot) + Vec3::Z * gait.stride * phase
            });

            assert!(landed.distance(leaving) < 0.01, "{movement:?} slips from {landed} to {leaving}");
        }
    }
}

#[test]
fn folk_and_creatures_keep_to_their_triangles() {
    let folk = Folk::ALL.map(|each| triangles(folk::folk(each)));
    let creatures = Creature::ALL.map(|creature| triangles(models::creature(creature)));

    assert!(folk.iter().all(|&count| count <= 3200), "{folk:?}");
    assert!(creatures.iter().all(|&count| count <= 4200), "{creatures:?}");
}

#[test]
fn a_leaper_is_in_the_air_until_he_arrives() {
    let leap = SKILLS.named("tiger-leap").unwrap();
    let (stance_at, arrival) = (feats::stances(leap).unwrap(), feats::arrival(leap));

    assert!(stance_at(Doing::IMPACT.midpoint(arrival)).lift > 1.0);
    assert!(stance_at(arrival).lift < 0.01);
}

#[test]
fn a_repeated_gesture_ends_as_it_began() {
    for style in Style::ALL {
        for movement in [Movement::Sway, Movement::Aid, Movement::Cheer] {
            let [first, last] = [0.0, 1.0].map(|phase| movement.stances(style)(phase).posture());
            let joins = |bone| first.position(bone).distance(last.position(bone)) < 0.001;

            assert!([HEAD, LEFT.hand, RIGHT.hand].into_iter().all(joins), "{style:?} {movement:?} jumps");
        }
    }
}

#[test]
fn soldiers_keep_to_their_triangles() {
    let counts =
        People::ALL.map(|people| Detail::ALL.map(|detail| triangles(soldiers::soldier(people, detail))));

    assert!(
        counts.iter().all(|&[near, middle, far]| near <= 700 && middle <= 225 && far <= 70),
        "{counts:?}"
    );
}

#[test]
fn generals_keep_to_their_triangles_whatever_they_wear() {
    for element in Element::ALL {
        let most = |piece: fn(Element, Tier) -> Model| {
            Tier::ALL.map(|tier| triangles(piece(element, tier))).into_iter().max()
        };
        let equipment = [armour::armour, helmets::helmet, weapons::weapon].map(most);
        let total = triangles(generals::body(element)) + equipment.iter().flatten().sum::<usize>();

        assert!(total <= 2550, "{element:?} has {total}");
    }
}

#[test]
fn a_planted_foot_stays_where_it_landed() {
    for gait in [WALK, RUN] {
        let on_the_ground = |phase: f32| {
            let posture = gait.stance(Style::Lance.carry(), phase).posture();
            posture.position(LEFT.foot) + Vec3::Z * gait.stride * phase
        };

        for step in 0..=10_u8 {
            let slip = on_the_ground(gait.contact * f32::from(step) / 10.0).distance(on_the_ground(0.0));
            assert!(slip < 0.01, "{gait:?} slips by {slip} at step {step}");
        }
    }
}

#[test]
fn no_joint_sinks_into_the_ground() {
    check_every_stance(|_, stance| {
        let posture = stance.posture();
        let mut joints = SIDES.iter().flat_map(|side| [side.knee, side.foot, side.hand]);
        joints.all(|joint| posture.position(joint).y > 0.0)
    });
}

#[test]
fn a_hand_that_grips_a_weapon_is_on_it() {
    check_every_stance(|_, stance| {
        let posture = stance.posture();
        let hold = posture.transform(RIGHT.hand).transform_point3(Vec3::Y * stance.spread);
        stance.grip < 0.99 || posture.position(LEFT.hand).distance(hold) < 0.06
    });
}

#[test]
fn no_weapon_passes_through_the_head_or_the_trunk() {
    check_every_stance(|style, stance| {
        let (hands, butt, tip): (&[_], f32, f32) = match style {
            Style::Sabre | Style::Musket => (&[RIGHT], -0.33, 1.5),
            Style::Rapier => (&[RIGHT], -0.15, 1.5),
            Style::Tool => (&[RIGHT], -0.14, 0.8),
            Style::Clasped => (&[], 0.0, 0.0),
            Style::Lance | Style::Shield => (&[RIGHT], weapons::BUTT, 1.6),
            Style::Blades => (&SIDES, -0.15, 0.95),
            Style::Bow => (&[LEFT], -0.8, 0.8),
        };
        let posture = stance.posture();
        let balls =
            [(HEAD, 1.58, 0.36), (CHEST, 1.1, 0.23), (CHEST, 0.82, 0.23)].map(|(bone, height, radius)| {
                (posture.transform(bone).transform_point3(Vec3::Y * height - SKELETON.rest(bone)), radius)
            });

        hands.iter().all(|side| {
            let into_hand = posture.transform(side.hand).inverse();
            balls.iter().all(|&(centre, radius)| {
                let centre = into_hand.transform_point3(centre);
                centre.distance(Vec3::Y * centre.y.clamp(butt, tip)) > radius
            })
        })
    });
}

#[test]
fn a_blow_lands_as_its_wind_up_ends() {
    assert_eq!(
        [0.0, 4.0, 11.0, 99.0].map(|ticks| Doing::progress(ticks, 4.0, 7.0)),
        [0.0, Doing::IMPACT, 1.0, 1.0]
    );
}

#[test]
fn a_runner_strikes_with_the_upper_body_alone() {
    let pose = after_a_second(&mut Motion::new(QING, 1), 4.2, Doing::Attacking(0.3));
    let (bone, playhead, share) = pose.layer.unwrap();

    assert_eq!(pose.body.clip, Movement::Run.name(Style::Lance));
    assert_eq!((bone, playhead.clip, share), (CHEST, Movement::Attack.name(Style::Lance), 1.0));
}

#[test]
fn one_frame_of_a_hit_plays_a_whole_flinch() {
    let mut motion = Motion::new(QING, 1);
    motion.advance(FRAME, 0.0, Doing::Hit);

    assert_eq!(motion.advance(0.2, 0.0, Doing::Ready).body.clip, Movement::Hit.name(Style::Lance));
    assert_eq!(after_a_second(&mut motion, 0.0, Doing::Ready).body.clip, Movement::Idle.name(Style::Lance));
}

#[test]
fn only_one_who_was_standing_falls() {
    let fall_after = |before: Option<Doing>| {
        let mut motion = Motion::new(QING, 1);
        before.into_iter().for_each(|doing| _ = motion.advance(FRAME, 0.0, doing));
        motion.advance(0.0, 0.0, Doing::Fallen).body.time
    };

    assert_eq!([Some(Doing::Ready), Some(Doing::Reviving(0.5)), None].map(fall_after), [0.0, 1.0, 1.0]);
}

#[test]
fn neighbours_are_out_of_step() {
    let [first, second] = [7, 8].map(|id| after_a_second(&mut Motion::new(QING, id), 4.2, Doing::Ready));

    assert!((first.body.time - second.body.time).abs() > 0.2);
}
