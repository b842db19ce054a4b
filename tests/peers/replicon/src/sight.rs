//! Visibility by distance, through a filter bit that is set by hand, as the crate's manual advises. The client's maps are
//! touched only for a walker who has crossed a range.

use bevy::prelude::*;
use bevy_replicon::prelude::*;
use bevy_replicon::server::visibility::client_visibility::ClientVisibility;
use bevy_replicon::server::visibility::filters_mask::FilterBit;
use bevy_replicon::server::visibility::registry::FilterRegistry;
use bevy_replicon::shared::replication::registry::ReplicationRegistry;

/// In metres.
const NEAR: f32 = 30.0;
const VIEW: f32 = 80.0;
const FAR_PRIORITY: f32 = 0.25;

pub struct SightPlugin {
    pub has_priorities: bool,
}

#[derive(Component)]
pub struct Walker {
    pub at: Vec2,
    owner: Entity,
    /// How far off each walker was on the last tick.
    bands: Vec<Option<Band>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Band {
    Near,
    Far,
    Unseen,
}

#[derive(Resource)]
struct Sight {
    bit: FilterBit,
    has_priorities: bool,
}

impl Walker {
    pub fn of(owner: Entity) -> Self {
        Self { at: Vec2::ZERO, owner, bands: Vec::new() }
    }
}

impl Plugin for SightPlugin {
    fn build(&self, app: &mut App) {
        let bit = app.world_mut().resource_scope(|world, mut filters: Mut<FilterRegistry>| {
            world.resource_scope(|world, mut replication: Mut<ReplicationRegistry>| {
                filters.register_scope::<Entity>(world, &mut replication, ScopeLifetime::WhileVisible)
            })
        });

        app.insert_resource(Sight { bit, has_priorities: self.has_priorities }).add_systems(Update, look);
    }
}

fn look(
    sight: Res<Sight>,
    mut walkers: Query<(Entity, &mut Walker)>,
    mut clients: Query<(&mut ClientVisibility, &mut PriorityMap)>,
) {
    let everyone: Vec<_> = walkers.iter().map(|(entity, walker)| (entity, walker.at)).collect();

    for (_, walker) in &mut walkers {
        let Walker { at, owner, bands } = walker.into_inner();
        let (mut visibility, mut priorities) = clients.get_mut(*owner).expect("every client stays connected");
        bands.resize(everyone.len(), None);

        for (&(other, place), last) in everyone.iter().zip(bands) {
            let band = Band::at(at.distance_squared(place));
            if last.replace(band) == Some(band) {
                continue;
            }

            visibility.set(other, sight.bit, band != Band::Unseen);
            if sight.has_priorities && band == Band::Far {
                priorities.insert(other, FAR_PRIORITY);
            } else {
                priorities.remove(&other);
            }
        }
    }
}

impl Band {
    fn at(distance_squared: f32) -> Self {
        match distance_squared {
            squared if squared > VIEW * VIEW => Self::Unseen,
            squared if squared > NEAR * NEAR => Self::Far,
            _ => Self::Near,
        }
    }
}
