fn main() {
    brass_web::run();
}
