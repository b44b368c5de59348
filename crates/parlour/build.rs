fn main() {
    // `sqlx::migrate!` embeds the folder, but cannot tell Cargo to notice a new file in it.
    println!("cargo:rerun-if-changed=migrations");
}
