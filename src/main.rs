//! The `banmen` command.

/// With the system's allocator a seventh of a request's time went on allocating.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    banmen::internal::run_command_line()
}
