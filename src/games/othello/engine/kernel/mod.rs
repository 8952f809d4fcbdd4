//! The few operations in which a search spends its time, once for each kind of processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod operations;
mod portable;
mod rays;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
pub use operations::Kernel;
pub use portable::Portable;

/// The best kernel for this processor.
pub enum Fastest {
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    Portable(Portable),
}

pub fn fastest() -> Fastest {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = Avx2::detect() {
        return Fastest::Avx2(kernel);
    }
    Fastest::Portable(Portable)
}

/// Evaluates `$work` with `$kernel` bound to the fastest kernel that this processor has.
macro_rules! with_fastest_kernel {
    (|$kernel:ident| $work:expr) => {
        match $crate::games::othello::engine::kernel::fastest() {
            #[cfg(target_arch = "x86_64")]
            $crate::games::othello::engine::kernel::Fastest::Avx2($kernel) => $work,
            $crate::games::othello::engine::kernel::Fastest::Portable($kernel) => $work,
        }
    };
}
pub(super) use with_fastest_kernel;
