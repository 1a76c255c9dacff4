class Trolley < Formula
  desc "Shopping-trolley racing in a terminal"
  url "@URL@"
  sha256 "@SHA256@"
  license "MIT"

  depends_on "gcc" => :build
  depends_on "pkgconf" => :build
  depends_on "enet"
  depends_on "espeak-ng"
  depends_on "inih"
  depends_on "libmd"
  depends_on "libtermkey"
  depends_on "ncurses"
  depends_on "sdl2"

  fails_with :gcc do
    version "15"
    cause "Requires GCC 16 or newer"
  end

  def install
    gcc = Formula["gcc"]
    compiler = gcc.opt_bin/"gcc-#{gcc.version.major}"
    locale = OS.mac? ? "en_US.UTF-8" : "C.UTF-8"
    system "make", "install", "CC=#{compiler}", "PREFIX=#{prefix}", "sysconfdir=#{etc}",
           "UTF8_LOCALE=#{locale}"
  end

  test do
    assert_match '"races": 2', shell_output("#{bin}/trolley sim mall --races 2 --json")
  end
end
