//! Memory for what a search reads at random. With small pages, most such reads would first have to
//! walk the page tables.

use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// At least `bytes` of zeros, which cost nothing until they are touched.
pub fn zeroed(bytes: usize) -> MmapMut {
    // Linux aligns a mapping to huge pages only if it is a whole number of them.
    let bytes = if bytes < HUGE_PAGE { bytes } else { bytes.next_multiple_of(HUGE_PAGE) };
    let memory = MmapMut::map_anon(bytes).expect("the engine's memory can be allocated");
    // Where the advice is refused, small pages serve.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    memory
}

/// Undoes the allocator's ban on huge pages, which saves a server some megabytes. A process that
/// only searches would rather have the speed.
pub fn allow() {
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::disable_transparent_huge_pages(false);
}
