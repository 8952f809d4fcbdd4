mod invitations;
mod members;
mod passwords;
mod recovery;
mod secrecy;
mod tokens;
