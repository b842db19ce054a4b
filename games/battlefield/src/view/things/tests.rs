use yanwu_sdk::view::{Camera, Content};

use super::*;

fn drawn(things: &Things, thing: Thing, spot: Spot) -> Vec<Node> {
    let mut frame = Frame::new(Camera::default());
    things.draw(thing, spot, 1.0, &mut frame);
    frame.nodes
}

#[test]
fn everything_looks_its_own_and_can_be_clicked() {
    let things = Things::new(&mut Stage::detached());
    let spot = Spot { key: Some(70_000), ..Spot::at(Vec3::X) };
    let stories = [Story::Main, Story::Side];
    let all = [
        &Resource::ALL.map(Thing::Resource)[..],
        &Resource::ALL.map(Thing::Spent),
        &Rarity::ALL.map(Thing::Loot),
        &stories.map(Thing::Offer),
        &stories.map(Thing::HandIn),
        &[Thing::Chest, Thing::Stall, Thing::Cannon],
    ];
    let mut seen: Vec<(Content, Colour)> = Vec::new();

    for thing in all.concat() {
        let node = drawn(&things, thing, spot)[0];

        assert_eq!(node.key, spot.key, "{thing:?}");
        assert!(!seen.contains(&(node.content, node.dye)), "{thing:?} looks like another");
        seen.push((node.content, node.dye));
    }
}

#[test]
fn a_beacon_widens_from_afar_and_fades_for_one_who_arrives() {
    let things = Things::new(&mut Stage::detached());
    let [here, near, far] = [1.0, 40.0, 400.0]
        .map(|metres| drawn(&things, Thing::Goal(Story::Main), Spot::at(Vec3::X * metres))[0]);

    assert_eq!([here, near].map(|beam| beam.tint.0[3]), [0, 255]);
    assert!(far.transform.x_axis.x > 5.0 * near.transform.x_axis.x);
}
