//! Invitation codes.

use std::num::NonZeroU32;

use super::*;

#[tokio::test]
async fn a_code_is_used_only_by_an_account_that_is_made_and_is_forgotten_once_it_is_of_no_use() {
    let (store, _site) = store().await;
    let codes = store.issue_invitations(2, NonZeroU32::new(2).unwrap(), LATER).await.unwrap();
    let (used, kept) = (&codes[0], &codes[1]);
    let register =
        async |name, now| store.register_invited(used, None, &Name::parse(name).unwrap(), "hash", now).await;

    register("Ann", NOW).await.unwrap();
    assert_eq!(refusal(register("ann", NOW).await), Refusal::NameTaken);
    assert_eq!(refusal(register("Bo", LATER).await), Refusal::BadInvitation);
    register("Bo", NOW).await.unwrap();
    assert_eq!(refusal(register("Cy", NOW).await), Refusal::BadInvitation);

    store.forget_spent_invitations(NOW).await.unwrap();
    assert!(!store.revoke_invitation(used).await.unwrap());
    store.check_invitation(kept, NOW).await.unwrap();

    store.forget_spent_invitations(LATER).await.unwrap();
    assert_eq!(refusal(store.check_invitation(kept, NOW).await), Refusal::BadInvitation);
}
