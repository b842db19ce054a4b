//! What a game may rely on in every model.

use yanwu_sdk::view::Mesh;

use super::*;

type Maker = fn(Detail) -> Model;

const STANDING: [(&str, Maker); 19] = [
    ("clump", bamboo::clump),
    ("drum", camp::drum),
    ("rack", camp::rack),
    ("stores", camp::stores),
    ("stakes", camp::stakes),
    ("wall", defences::wall),
    ("tower", defences::tower),
    ("gate", defences::gate),
    ("hall", halls::hall),
    ("house", halls::house),
    ("pavilion", halls::pavilion),
    ("massif", karst::massif),
    ("lantern_post", lanterns::lantern_post),
    ("brazier", lanterns::brazier),
    ("camp_fire", lanterns::camp_fire),
    ("pagoda", pagoda::pagoda),
    ("spire", pagoda::spire),
    ("pine", trees::pine),
    ("broadleaf", trees::broadleaf),
];

fn plain() -> [(&'static str, Model); 11] {
    [
        ("banner", banners::banner()),
        ("flag", banners::flag(Colour::WHITE)),
        ("tricolour", banners::tricolour(5.0)),
        ("streamer", banners::streamer(Colour::WHITE)),
        ("barrel", camp::barrel()),
        ("grass", herbs::grass()),
        ("flowers", herbs::flowers()),
        ("reeds", herbs::reeds()),
        ("flagstones", stone::flagstones()),
        ("rock", stone::rock()),
        ("cliff", stone::cliff()),
    ]
}

/// The corners of the box around it.
fn bounds(model: Model) -> [Vec3; 2] {
    let points: Vec<_> = Mesh::from(model).vertices.iter().map(|vertex| vertex.position).collect();
    [Vec3::min, Vec3::max].map(|outer| points.iter().copied().reduce(outer).unwrap())
}

#[test]
fn every_model_can_be_drawn() {
    let detailed = STANDING.into_iter().chain([("paper_lantern", lanterns::paper_lantern as Maker)]);
    let detailed =
        detailed.flat_map(|(name, make)| [(name, make(Detail::Fine)), (name, make(Detail::Coarse))]);

    for (name, model) in detailed.chain(plain()) {
        let Mesh { vertices, triangles } = model.into();

        assert!(!triangles.is_empty(), "{name}");
        assert!(triangles.as_flattened().iter().all(|&index| (index as usize) < vertices.len()), "{name}");
        assert!(vertices.iter().all(|vertex| vertex.position.is_finite()), "{name}");
        assert!(vertices.iter().all(|vertex| vertex.normal.is_normalized()), "{name}");
    }
}

#[test]
fn a_coarse_model_is_cheaper_than_the_fine_one_and_stays_within_it() {
    for (name, make) in STANDING {
        let [fine, coarse] =
            [Detail::Fine, Detail::Coarse].map(|detail| Mesh::from(make(detail)).triangles.len());
        assert!(coarse < fine, "{name} has {coarse} triangles, against {fine}");

        let [fine, coarse] = [Detail::Fine, Detail::Coarse].map(|detail| bounds(make(detail)));
        let overhang = (fine[0] - coarse[0]).max(coarse[1] - fine[1]).max_element();
        assert!(overhang < 0.1 * fine[0].distance(fine[1]), "{name} grows from {fine:?} to {coarse:?}");
    }
}

#[test]
fn models_stand_on_the_origin_and_a_lantern_hangs_from_it() {
    for (name, make) in STANDING {
        let [low, high] = bounds(make(Detail::Fine));

        assert!(low.cmple(Vec3::Y * 0.01).all() && high.cmpgt(Vec3::ZERO).all(), "{name}: {low} to {high}");
    }
    let [low, high] = bounds(lanterns::paper_lantern(Detail::Fine));
    assert!(low.y < 0.0 && high.y.abs() < 0.01, "{low} to {high}");
}

#[test]
fn sizes_are_as_documented() {
    let size = |model| bounds(model).into_iter().reduce(|low, high| high - low).unwrap();
    let top = |model| bounds(model)[1].y;

    for (measured, documented) in [
        (size(defences::wall(Detail::Fine)).x, 8.0),
        (size(defences::gate(Detail::Fine)).x, 15.0),
        (top(pagoda::pagoda(Detail::Fine)), 18.0),
        (top(karst::massif(Detail::Fine)), 1.0),
        (top(camp::barrel()), 1.0),
        (top(banners::tricolour(5.0)), 5.0),
    ] {
        assert!((measured / documented - 1.0).abs() < 0.1, "{measured} is not {documented}");
    }
}
