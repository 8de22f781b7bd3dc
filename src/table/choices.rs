//! What a student chooses about a table: each column's kind, the target, and the two columns on the map.

use serde::{Deserialize, Serialize};

use super::columns::{Column, Kind, Table};

/// Numbers with at most this many different values are taken for classes, and make a poor axis.
const FEW_VALUES: usize = 6;

/// Positions in the table: the two columns on the map, and the one to predict.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Roles {
    pub across: usize,
    pub up: usize,
    pub target: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Across,
    Up,
    Target,
}

/// What a link says about a table's columns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ColumnChoice {
    pub columns: Roles,
    pub kinds: Vec<Kind>,
}

/// The ways in which a column can be used.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ColumnUses {
    /// The reader's guess
    pub guess: Kind,
    /// The kinds that it can have, the likeliest first
    pub kinds: Vec<Kind>,
    pub has_few_values: bool,
}

/// All that choices depend on. Unlike its table, it is small.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TableUses {
    pub columns: Vec<ColumnUses>,
    /// The reader's guess
    pub target: usize,
}

/// What a table is used for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Usage {
    pub kinds: Vec<Kind>,
    pub target: usize,
}

impl ColumnUses {
    fn new(column: &Column) -> Self {
        let has_categories = !column.codes.is_empty() && !column.categories.is_empty();
        let possible =
            [(Kind::Number, !column.numbers.is_empty()), (Kind::Category, has_categories), (Kind::Unused, true)];
        let kinds: Vec<Kind> = possible.into_iter().filter_map(|(kind, can)| can.then_some(kind)).collect();
        let has_few_values = (1..=FEW_VALUES).contains(&column.categories.len());
        Self { guess: column.kind, kinds, has_few_values }
    }

    /// The kind that it takes when it is made the target: classes if it has only a few values.
    fn as_target(&self, present: Kind) -> Kind {
        let has_classes = present == Kind::Category || self.has_few_values;
        self.kinds.first().copied().filter(|_| !has_classes).unwrap_or(Kind::Category)
    }
}

impl TableUses {
    pub fn new(table: &Table) -> Self {
        Self { columns: table.columns.iter().map(ColumnUses::new).collect(), target: table.target }
    }

    /// Whatever is left out, or cannot be, is guessed. `roles` without `kinds` means that only those three columns are
    /// used.
    pub fn usage(&self, roles: Option<Roles>, kinds: Option<&[Kind]>) -> Usage {
        let roles = roles.filter(|roles| roles.across.max(roles.up).max(roles.target) < self.columns.len());
        let kind = |(position, column): (usize, &ColumnUses)| {
            let wanted = match (kinds, roles) {
                (Some(kinds), _) => kinds.get(position).copied(),
                (None, Some(roles)) if position == roles.target => Some(column.as_target(column.guess)),
                (None, Some(roles)) if position == roles.across || position == roles.up => {
                    column.kinds.first().copied()
                }
                (None, Some(_)) => Some(Kind::Unused),
                (None, None) => None,
            };
            wanted.filter(|kind| column.kinds.contains(kind)).unwrap_or(column.guess)
        };
        let kinds = self.columns.iter().enumerate().map(kind).collect();
        Usage { kinds, target: roles.map_or(self.target, |roles| roles.target) }
    }

    /// The old target goes back to its guessed kind. A column that is already on the other axis changes places.
    pub fn with_role(
        &self,
        ColumnChoice { mut columns, mut kinds }: ColumnChoice,
        role: Role,
        column: usize,
    ) -> ColumnChoice {
        let Roles { across, up, target } = columns;
        match role {
            Role::Across => (columns.across, columns.up) = (column, if up == column { across } else { up }),
            Role::Up => (columns.across, columns.up) = (if across == column { up } else { across }, column),
            Role::Target => {
                columns.target = column;
                for (position, (kind, uses)) in kinds.iter_mut().zip(&self.columns).enumerate() {
                    if position == column {
                        *kind = uses.as_target(*kind);
                    } else if position == target {
                        *kind = uses.guess;
                    }
                }
            }
        }
        ColumnChoice { columns, kinds }
    }

    /// Plots two of the `inputs`: those that are `wanted`, or else the first measurements.
    pub fn roles(&self, usage: &Usage, inputs: &[usize], wanted: Option<Roles>) -> Roles {
        let has_few_values = |input: usize| self.columns.get(input).is_some_and(|column| column.has_few_values);
        let mut best = inputs.to_vec();
        best.sort_by_key(|&input| {
            if usage.kinds.get(input) == Some(&Kind::Category) { 2 } else { has_few_values(input).into() }
        });
        best.truncate(2);
        best.sort_unstable();
        let kept = |role: fn(Roles) -> usize| wanted.map(role).filter(|position| inputs.contains(position));
        let (across, up) = (kept(|roles| roles.across), kept(|roles| roles.up));
        let across = across.or(best.iter().copied().find(|&input| Some(input) != up)).or(up).unwrap_or(0);
        Roles {
            across,
            up: up.into_iter().chain(best).find(|&input| input != across).unwrap_or(across),
            target: usage.target,
        }
    }
}
