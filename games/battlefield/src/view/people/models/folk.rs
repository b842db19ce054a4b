//! The friendly people of the campaign. Each is told by a hat, a colour and the tool of a trade.

use yanwu_craft::Model;
use yanwu_sdk::{Colour, palette};

use super::super::skeleton::{HIPS, RIGHT, SKELETON};
use super::anatomy::{in_hand, on_chest, on_head};
use super::colours::{BLACK_HAIR, BRIGHT_GOLD, BRONZED, FAIR, LEATHER, RATTAN, STEEL, TAN};
use super::costume::{Costume, Cut};
use super::faces::{RUDDY, WHITE_HAIR};
use super::features::{Eyes, Whiskers, man, woman};
use super::{Detail, armour, hats, headwear, tools};
use crate::catalogue::{Element, Folk, Tier};

const GREY_HAIR: Colour = Colour::hex(0xA9A9B0);

pub fn folk(folk: Folk) -> Model {
    let costume = costume(folk);

    costume
        .body()
        .with(on_head(face(folk).with(hat(folk))))
        .with(in_hand(RIGHT, tool(folk)))
        .with(belongings(folk, costume))
}

fn skin(folk: Folk) -> Colour {
    match folk {
        Folk::Lord | Folk::Brewer | Folk::Scholar | Folk::Merchant | Folk::Hermit => FAIR.mix(RUDDY, 0.25),
        Folk::Master | Folk::Cook | Folk::Officer | Folk::Healer | Folk::Monk | Folk::Interpreter => TAN,
        Folk::Fisher | Folk::Headman | Folk::Porter | Folk::Pilot | Folk::Elder => BRONZED,
        Folk::Smith | Folk::Sapper => RUDDY,
    }
}

fn costume(folk: Folk) -> Costume {
    let skirted = |colour| Cut::Skirted(Colour::hex(colour));
    let (cut, colours, girth) = match folk {
        Folk::Lord => (Cut::Gown, [0xC8382A, 0xF0C04A], 1.0),
        Folk::Master => (Cut::Jacket, [0xE9E4D0, 0x383A44], 1.05),
        Folk::Smith => (Cut::Vest, [0x5C6068, 0x383A44], 1.25),
        Folk::Cook => (skirted(0x8A5A3A), [0xE58F4C, 0x9E2B25], 1.18),
        Folk::Brewer => (skirted(0x8E3F68), [0xF2B5C0, 0xF3EAD3], 0.86),
        Folk::Merchant => (Cut::Gown, [0x7A4A8C, 0xF0C04A], 1.3),
        Folk::Scholar => (Cut::Gown, [0xBBD8E4, 0x2F4A70], 0.88),
        Folk::Fisher => (Cut::Vest, [0x5F8C9C, 0xE2D3AE], 0.95),
        Folk::Officer => (Cut::Jacket, [0xD9432F, 0x383A44], 1.0),
        Folk::Headman => (Cut::Gown, [0x34406E, 0xC8382A], 1.05),
        Folk::Healer => (skirted(0x25345E), [0x3A5FA8, 0xE4EAEE], 0.86),
        Folk::Porter => (Cut::Vest, [0xC49A5A, 0x6B4630], 1.05),
        Folk::Monk => (Cut::Gown, [0xE3A23C, 0xB4742C], 1.05),
        Folk::Sapper => (Cut::Jacket, [0x77705A, 0xD9432F], 1.1),
        Folk::Pilot => (Cut::Jacket, [0x2F7CA8, 0xF3EAD3], 1.0),
        Folk::Elder => (skirted(0x383A54), [0xF3EAD3, 0xA83A5C], 0.95),
        Folk::Interpreter => (Cut::Gown, [0x3F8A7A, 0x2A4A48], 0.95),
        Folk::Hermit => (Cut::Gown, [0xE6E8E2, 0x6E8C96], 0.92),
    };
    Costume::new(cut, skin(folk), colours, girth)
}

fn face(folk: Folk) -> Model {
    let skin = skin(folk);
    match folk {
        Folk::Lord => man(skin, BLACK_HAIR, Eyes::Stern, Whiskers::Goatee),
        Folk::Master => man(skin, GREY_HAIR, Eyes::Stern, Whiskers::Goatee),
        Folk::Smith => man(skin, BLACK_HAIR, Eyes::Stern, Whiskers::Bushy),
        Folk::Cook => woman(skin, BLACK_HAIR, Eyes::Smiling),
        Folk::Brewer | Folk::Healer => woman(skin, BLACK_HAIR, Eyes::Open),
        Folk::Merchant => man(skin, BLACK_HAIR, Eyes::Smiling, Whiskers::Moustache),
        Folk::Scholar | Folk::Porter => man(skin, BLACK_HAIR, Eyes::Open, Whiskers::None),
        Folk::Fisher => man(skin, GREY_HAIR, Eyes::Smiling, Whiskers::Goatee),
        Folk::Officer => man(skin, BLACK_HAIR, Eyes::Stern, Whiskers::Moustache),
        Folk::Headman => man(skin, WHITE_HAIR, Eyes::Open, Whiskers::Goatee),
        Folk::Monk => man(skin, skin.mix(palette::ROCK, 0.25), Eyes::Smiling, Whiskers::None),
        Folk::Sapper | Folk::Interpreter => man(skin, BLACK_HAIR, Eyes::Open, Whiskers::Moustache),
        Folk::Pilot => man(skin, GREY_HAIR, Eyes::Open, Whiskers::Bushy),
        Folk::Elder => woman(skin, GREY_HAIR, Eyes::Smiling),
        Folk::Hermit => man(skin, WHITE_HAIR, Eyes::Smiling, Whiskers::Flowing),
    }
}

fn hat(folk: Folk) -> Model {
    let bound = |hair, band| headwear::topknot(hair, band).with(headwear::headband(band));
    match folk {
        Folk::Lord => headwear::winged_cap(),
        Folk::Master => bound(GREY_HAIR, palette::INK),
        Folk::Smith => bound(BLACK_HAIR, palette::VERMILION),
        Folk::Cook => headwear::kerchief(palette::AZURITE, palette::PAPER),
        Folk::Brewer => headwear::high_bun(BLACK_HAIR, Colour::hex(0xF0708C)),
        Folk::Merchant => headwear::skullcap(BRIGHT_GOLD),
        Folk::Scholar => headwear::square_cap(),
        Folk::Fisher => headwear::bamboo_hat(),
        Folk::Officer => hats::brimmed_hat(Detail::Near),
        Folk::Headman => hats::turban(Detail::Near),
        Folk::Healer => headwear::silver_crown(),
        Folk::Porter => headwear::headband(palette::PLASTER),
        Folk::Monk => Model::default(),
        Folk::Sapper => headwear::leather_cap(),
        Folk::Pilot => headwear::kerchief(palette::LACQUER, palette::LACQUER),
        Folk::Elder => headwear::wreath().with(Model::ball(0.14, 8, GREY_HAIR).at(0.0, 0.0, -0.36)),
        Folk::Interpreter => hats::cocked_hat(Detail::Near).with(headwear::spectacles()),
        Folk::Hermit => headwear::topknot(WHITE_HAIR, palette::MALACHITE),
    }
}

fn tool(folk: Folk) -> Model {
    match folk {
        Folk::Lord | Folk::Porter => Model::default(),
        Folk::Master => tools::drill_staff(),
        Folk::Smith => tools::hammer(),
        Folk::Cook => tools::ladle(),
        Folk::Brewer => tools::wine_jar().at(0.0, 0.04, 0.04),
        Folk::Merchant => tools::abacus(),
        Folk::Scholar => tools::fan(),
        Folk::Fisher => tools::fishing_rod(),
        Folk::Officer => tools::signal_flag(),
        Folk::Headman => tools::staff(Model::ball(0.1, 7, STEEL)),
        Folk::Healer => tools::sprig(palette::HILL_GREEN),
        Folk::Monk => tools::ringed_staff(),
        Folk::Sapper => tools::spade(),
        Folk::Pilot => tools::oar(),
        Folk::Elder => tools::leafy_staff(),
        Folk::Interpreter => tools::book(),
        Folk::Hermit => tools::crook_and_gourd(),
    }
}

fn belongings(folk: Folk, costume: Costume) -> Model {
    let beads = |colour| on_chest(tools::necklace(Model::ball(0.045, 5, colour)));
    let embroidery = [palette::VERMILION, BRIGHT_GOLD, palette::SHALLOWS];
    let sword = || SKELETON.bind(HIPS, tools::sword());

    match folk {
        Folk::Lord => armour::armour(Element::Metal, Tier::Heroic).with(sword()),
        Folk::Officer => armour::armour(Element::Metal, Tier::Plain).with(sword()),
        Folk::Smith => costume.apron(LEATHER),
        Folk::Cook => costume.apron(palette::PLASTER),
        Folk::Merchant => costume.flounces(&[BRIGHT_GOLD, palette::LACQUER]),
        Folk::Fisher => on_chest(tools::cape(RATTAN, palette::OCHRE)),
        Folk::Headman => on_chest(tools::cape(palette::AGED_PAPER, palette::LACQUER)),
        Folk::Healer => on_chest(tools::herb_basket()).with(costume.flounces(&embroidery)).with(beads(STEEL)),
        Folk::Porter => on_chest(tools::load()),
        Folk::Monk => costume.sash(0.2, [palette::LACQUER, BRIGHT_GOLD]).with(beads(palette::TIMBER)),
        Folk::Sapper => on_chest(tools::powder_keg()).with(costume.sash(0.04, [LEATHER; 2])),
        Folk::Elder => {
            costume.sash(0.09, [Colour::hex(0xA83A5C), BRIGHT_GOLD]).with(costume.flounces(&embroidery))
        }
        Folk::Master | Folk::Brewer | Folk::Scholar | Folk::Pilot | Folk::Interpreter | Folk::Hermit => {
            Model::default()
        }
    }
}
