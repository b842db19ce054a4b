use yanwu_sdk::Shape;

use super::*;

/// The ground of each is two shapes.
const GROUND: usize = 2;
const FORMS: &str = "ore crystal herb flower root log bamboo sheaf cane fish hide silk claw weapon armour helmet \
    charm bowl dumpling cake jar gourd pill scroll silver";

fn every_icon() -> Vec<(String, Picture)> {
    let skills =
        SKILLS.all().filter(|id| !matches!(id.of, Owner::Pair(_) | Owner::Soldier(_) | Owner::Campaign));

    skills
        .map(|id| (id.name.clone(), skill(id)))
        .chain(Element::ALL.map(|each| (each.name().to_owned(), element(each))))
        .chain(ORDERS.into_iter().enumerate().map(|(index, name)| (name.to_owned(), order(index))))
        .chain(["bag", "character", "journal", "map", "party"].map(|name| (name.to_owned(), page(name))))
        .chain([("challenge".to_owned(), challenge())])
        .chain(FORMS.split(' ').map(|form| (form.to_owned(), item(form, palette::GOLD))))
        .chain(Folk::ALL.map(|folk| (folk.key().to_owned(), portrait(folk))))
        .collect()
}

#[test]
fn every_icon_has_a_drawing_of_its_own() {
    let mut seen = Vec::new();

    for (name, picture) in every_icon() {
        let shapes: Vec<_> = picture.0.into_iter().skip(GROUND).map(|(shape, _)| shape).collect();

        assert!(!shapes.is_empty() && !seen.contains(&shapes), "{name} has none");
        seen.push(shapes);
    }
}

#[test]
fn every_item_takes_its_tint() {
    for form in FORMS.split(' ') {
        assert_ne!(item(form, palette::GOLD), item(form, palette::AZURE), "{form}");
    }
}

#[test]
fn every_icon_keeps_to_its_sheet() {
    let fits = |point: Vec2, margin: f32| (point - MIDDLE).abs().max_element() + margin <= 50.0;
    let spills = |(shape, _): &(Shape, Colour)| match shape {
        Shape::Polygon(corners) => !corners.iter().all(|&corner| fits(corner, 0.0)),
        Shape::Disc(centre, radius) => !fits(*centre, *radius),
        _ => true,
    };
    let spilling = every_icon().into_iter().filter(|(_, picture)| picture.0.iter().any(spills));

    assert_eq!(spilling.map(|(name, _)| name).collect::<Vec<_>>(), [""; 0]);
}
