//! The list of members as text.

use super::table::{self, Align};
use crate::wire::{Member, Timestamp};

pub fn members_text(members: &[Member]) -> String {
    let columns = ["Name", "Role", "Status", "Password", "Joined", "Last seen"];
    let day = |Timestamp(moment): Timestamp| moment.strftime("%F").to_string();
    let row = |member: &Member| {
        vec![
            member.name.clone(),
            member.role.to_string(),
            if member.disabled { "disabled" } else { "active" }.to_owned(),
            if member.has_password { "yes" } else { "no" }.to_owned(),
            day(member.created_at),
            member.last_seen_at.map_or_else(|| "-".to_owned(), day),
        ]
    };
    table::draw(&columns.map(|title| (title, Align::Left)), members.iter().map(row).collect())
}
