//! The position of a game of any kind, with a variant for each game of the registry.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::games::scene::{Moves, Scene};
use crate::games::{self, Hosted, View, with_games};

macro_rules! define_state {
    ($($kind:ident = $name:tt => $folder:ident::{$game:ident, $state:ident},)+) => {
        $(
            #[allow(unused_imports, reason = "the variants of a game share one folder")]
            pub use crate::games::$folder::wire::*;
        )+

        /// A position, told apart by its `kind`. A later release may add kinds.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
        #[serde(tag = "kind")]
        #[non_exhaustive]
        pub enum State {
            $(
                #[doc = concat!("A position of `", $name, "`.")]
                #[serde(rename = $name)]
                $kind($state),
            )+
            /// A kind that this version does not know.
            #[serde(other, skip_serializing)]
            Unknown,
        }

        impl State {
            pub(crate) fn of(view: View) -> State {
                match view {
                    $(View::$kind(view) => State::$kind(games::$folder::$game::wire_state(view))),+
                }
            }

            /// How the position is drawn. The scene of an unknown kind is empty.
            pub(crate) fn scene(&self, moves: Moves<'_>) -> Scene {
                match self {
                    $(State::$kind(state) => games::$folder::$game::scene(state, moves),)+
                    State::Unknown => Scene::default(),
                }
            }
        }
    };
}
with_games!(define_state);
