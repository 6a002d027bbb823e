// Archives that other tools made, and other tools reading ours.
#include "os/archive.hpp"

#include "support/shell.hpp"

namespace clove::test {
namespace {

class Archive : public Shell {
 protected:
  // Unpacks it into `out`, and gives the error, if any.
  [[nodiscard]] std::string unpack(const std::string& name) const {
    must("rm -rf out; mkdir out");
    try {
      os::unpack(path(name), path("out"));
      return "";
    } catch (const text::Error& error) {
      return error.what();
    }
  }

  // The folder `in`, as a.zip and a.tar.gz.
  void pack_both() const { must("rm -f a.*; cd in; zip -qry ../a.zip .; tar czf ../a.tar.gz ."); }
};

TEST_F(Archive, GivesBackWhatWasPacked) {
  write("in/Müller/围棋.txt", std::string(200'000, 'x'));
  write("in/empty", "");
  must("cd in; mkdir none; ln -s Müller/围棋.txt link; ln -s ../link Müller/up; ln empty hard");
  pack_both();
  for (const char* name : {"a.zip", "a.tar.gz"}) {
    EXPECT_EQ(unpack(name), "");
    EXPECT_EQ(sh("diff -r --no-dereference in out"), prints("")) << name;
  }
}

TEST_F(Archive, RefusesEveryLinkThatLeadsOutside) {
  write("secret", "");
  for (const char* links : {"ln -s ../secret x", "ln -s \"$PWD/../secret\" x", "ln -s ../not-yet x",
                            "mkdir d; ln -s .. d/up; ln -s d/up/../secret x", "ln -s x x"}) {
    must(fmt::format("rm -rf in; mkdir in; cd in; {}", links));
    pack_both();
    for (const std::string name : {"a.zip", "a.tar.gz"})
      EXPECT_TRUE(contains(unpack(name), name + "/x: this link leads outside")) << links;
  }
}

TEST_F(Archive, WritesNothingOutsideItsFolder) {
  write("secret", "mine");
  for (const char* entries : {"add('../new')", "add('hard', tarfile.LNKTYPE, '../secret')",
                              "add('up', tarfile.SYMTYPE, '..'); add('up/new')",
                              "add('s', tarfile.SYMTYPE, '../secret'); add('s')"}) {
    write("make.py", fmt::format(R"(import tarfile
def add(name, kind=tarfile.REGTYPE, target=''):
    entry = tarfile.TarInfo(name); entry.type = kind; entry.linkname = target; tar.addfile(entry)
with tarfile.open('a.tgz', 'w:gz') as tar: {}
)",
                                 entries));
    must("python3 make.py");
    EXPECT_NE(unpack("a.tgz"), "") << entries;
    EXPECT_EQ(must("cat secret; stat -c %h secret; ls"), "mine1\na.tgz\nmake.py\nout\nsecret\n");
  }
}

TEST_F(Archive, LeavesOutTheFoldersOfTools) {
  write("in/p/main.py", "");
  write("in/__MACOSX/p/._main.py", "");
  must("mkdir -p in/p/venv/bin; ln -s \"$PWD/python\" in/p/venv/bin/python");
  pack_both();
  for (const char* name : {"a.zip", "a.tar.gz"}) {
    EXPECT_EQ(unpack(name), "");
    EXPECT_EQ(must("find out"), "out\nout/p\nout/p/main.py\n");
  }
}

TEST_F(Archive, RefusesOneThatIsDamagedEncryptedOrTooLarge) {
  must(R"(mkdir in; seq 9999 >in/a; zip -qr0 whole.zip in; zip -qrP word locked.zip in
          sed s/5555/5556/ whole.zip >changed.zip; tar cz in | head -c 9000 >cut.tgz
          truncate -s 1025M in/big; tar czSf big.tgz in)");
  EXPECT_TRUE(contains(unpack("changed.zip"), "in/a is damaged"));
  EXPECT_TRUE(contains(unpack("locked.zip"), "in/a is damaged or encrypted"));
  EXPECT_TRUE(contains(unpack("cut.tgz"), "damaged"));
  EXPECT_TRUE(contains(unpack("big.tgz"), "more than the limit of 1024 MiB"));
  EXPECT_EQ(must("ls out"), "");
}

TEST_F(Archive, AZipHasItsFoldersModesAndNames) {
  os::pack({{"a/b/run", "#!/bin/sh\n"}, {"a/é", "1"}}, path("a.zip"));
  write("list.py",
        "import zipfile\nfor entry in zipfile.ZipFile('a.zip').infolist():\n"
        "    print(entry.filename, oct(entry.external_attr >> 16))\n");
  EXPECT_EQ(must("python3 -X utf8 list.py"),
            "a/ 0o40755\na/b/ 0o40755\na/b/run 0o100755\na/é 0o100644\n");
  EXPECT_EQ(unpack("a.zip"), "");
  EXPECT_EQ(read("out/a/é"), "1");
}

}  // namespace
}  // namespace clove::test
