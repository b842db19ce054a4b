//! The shop: what each ware costs, and the requests that buy them.

use yanwu_protocol::{AccountId, Coins, Gift, Purse, Refusal, ShopRequest, Ware};
use yanwu_store::{Store, UnixTime};

use crate::entry::storage;
use crate::listings::Listings;

const GIFTS: [(Gift, Coins); 2] = [(Gift::Flower, Coins(10)), (Gift::Egg, Coins(10))];

/// Returns the purse as it then is.
pub async fn serve(
    store: &Store,
    listings: &Listings,
    account: AccountId,
    request: ShopRequest,
) -> Result<Purse, Refusal> {
    let now = UnixTime::now();

    match request {
        ShopRequest::Purse => {}
        ShopRequest::CollectAllowance => store.collect_allowance(account, now).await.map_err(storage)?,
        ShopRequest::Buy(ware, count) => {
            let price = price(&ware, listings).ok_or(Refusal::NotFound)?;
            store.buy(account, (&ware, price), count, now).await.map_err(storage)?;
        }
    }
    Ok(Purse { gifts: GIFTS.into(), ..store.purse(account, now).await.map_err(storage)? })
}

fn price(ware: &Ware, listings: &Listings) -> Option<Coins> {
    match ware {
        Ware::Gift(gift) => GIFTS.iter().find(|(sold, _)| sold == gift).map(|&(_, price)| price),
        Ware::Prop { game, key } => {
            let game = listings.find(game)?;
            game.manifest.props.iter().find(|prop| prop.key == *key).map(|prop| Coins(prop.price.into()))
        }
    }
}
