mod arena;
mod board;
mod entrants;
mod files;
mod online;
mod terms;
