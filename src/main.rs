//! The `puri` command.

fn main() -> std::process::ExitCode {
    puri::run_command()
}
