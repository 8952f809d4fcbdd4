//! The `banmen` command.

fn main() -> std::process::ExitCode {
    banmen::internal::run_command_line()
}
