//! Conditions in order of priority, each with its choice.

use std::fmt;

type Condition<Facts> = Box<dyn Fn(&Facts) -> bool + Send + Sync>;

/// Decision rules: the first whose condition holds makes the choice.
///
/// ```
/// use yanwu_ai::Decisions;
///
/// struct Facts { health: f32, sees_a_foe: bool }
///
/// let orders = Decisions::otherwise("patrol")
///     .when(|facts: &Facts| facts.health < 0.2, "flee")
///     .when(|facts| facts.sees_a_foe, "attack");
///
/// assert_eq!(*orders.choose(&Facts { health: 0.1, sees_a_foe: true }), "flee");
/// assert_eq!(*orders.choose(&Facts { health: 0.9, sees_a_foe: true }), "attack");
/// assert_eq!(*orders.choose(&Facts { health: 0.9, sees_a_foe: false }), "patrol");
/// ```
pub struct Decisions<Facts, Choice> {
    rules: Vec<(Condition<Facts>, Choice)>,
    otherwise: Choice,
}

impl<Facts, Choice> Decisions<Facts, Choice> {
    /// Starts with what to choose when no rule holds.
    pub fn otherwise(choice: Choice) -> Self {
        Self { rules: Vec::new(), otherwise: choice }
    }

    /// Adds a rule, of lower priority than those before it.
    #[must_use]
    pub fn when(
        mut self,
        condition: impl Fn(&Facts) -> bool + Send + Sync + 'static,
        choice: Choice,
    ) -> Self {
        self.rules.push((Box::new(condition), choice));
        self
    }

    /// Conditions after the first that holds are not asked.
    pub fn choose(&self, facts: &Facts) -> &Choice {
        let rule = self.rules.iter().find(|(holds, _)| holds(facts));
        rule.map_or(&self.otherwise, |(_, choice)| choice)
    }
}

impl<Facts, Choice: fmt::Debug> fmt::Debug for Decisions<Facts, Choice> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let choices = self.rules.iter().map(|(_, choice)| choice);
        formatter.debug_list().entries(choices).entry(&self.otherwise).finish()
    }
}
