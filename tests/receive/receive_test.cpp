// The real program, on a port that the system picks, and real requests to it.
#include <nlohmann/json.hpp>

#include "receive/folder.hpp"
#include "receive/post.hpp"
#include "support/shell.hpp"
#include "text/yaml.hpp"

namespace clove::test {
namespace {

// As the extension sends it.
nlohmann::json posted_problem(const std::string& name = "A. Theatre Square") {
  nlohmann::json post = nlohmann::json::parse(R"({
    "group": "Codeforces - Round 1", "url": "https://codeforces.com/problemset/problem/1/A",
    "interactive": false, "memoryLimit": 256, "timeLimit": 1500, "testType": "single",
    "tests": [{"input": "2\n6 4\n", "output": "10\n"}, {"input": "3\n7 1 7\n", "output": "15\n"}],
    "input": {"type": "stdin"}, "output": {"type": "stdout"},
    "languages": {"java": {"mainClass": "Main", "taskClass": "ATheatreSquare"}},
    "batch": {"id": "1c2a", "size": 1}})");
  post["name"] = name;
  return post;
}

class Receive : public Shell {
 protected:
  Receive() { write("a.json", posted_problem().dump()); }

  // `start` runs the receiver in the background. `send` sends it a request and prints the status of
  // the reply, and `post FILE [HEADER]` makes that request. `finish` prints the exit code.
  [[nodiscard]] std::string session(const std::string& script) const {
    return sh(R"sh(
      start() {
        : >log
        clove receive --port 0 "$@" >paths 2>log & receiver=$!
        trap 'jobs -pr | xargs -r kill' EXIT
        until port=$(grep -oP '127.0.0.1:\K\d+(?=;)' log); do kill -0 $receiver || exit; sleep 0.02; done
      }
      send() { { cat >&3; head -1 <&3 | cut -d' ' -f2; } 3<>/dev/tcp/127.0.0.1/$port; }
      post() {
        { printf 'POST / HTTP/1.1\r\n%s\r\nContent-Length: %d\r\n\r\n' "${2:-Host: localhost}" $(wc -c <$1); cat $1; } | send
      }
      finish() { wait $receiver; echo "exit $?"; }
    )sh" + script)
        .out;
  }
};

TEST_F(Receive, MakesAFolderThatTheOtherCommandsUse) {
  EXPECT_EQ(session("start --once new/round; post a.json; finish"), "200\nexit 0\n");
  EXPECT_EQ(read("paths"), "new/round/a-theatre-square\n");
  EXPECT_EQ(must("cd $(cat paths); ls -A; cat clove.yaml 2.in 2.ans"),
            "1.ans\n1.in\n2.ans\n2.in\nclove.yaml\ninput.shape\n"
            "name: \"A. Theatre Square\"\n"
            "url: \"https://codeforces.com/problemset/problem/1/A\"\n"
            "time-limit: 1.5\nmemory-limit: 256\n"
            "3\n7 1 7\n15\n");
  write_script("sum", "read n; read a; echo $((${a%% *} $(printf ' + %s' ${a#* })))");
  must(
      "p=$(cat paths); clove judge $p ./sum --time-limit 60; clove gen $p >in; clove validate $p "
      "in");
  EXPECT_EQ(must("clove guess $(cat paths)"), must("cat $(cat paths)/input.shape"));
  EXPECT_TRUE(read("new/round/a-theatre-square/input.shape").starts_with("# Guessed"));
  EXPECT_TRUE(contains(read("log"), "paste the statement into statement.txt"));
}

TEST_F(Receive, StartsEachFolderWithTheUsersTemplate) {
  write("config/clove/config.yaml", "template: main.cpp\n");
  write("config/clove/main.cpp", "int main() {}\n");
  EXPECT_EQ(session("export XDG_CONFIG_HOME=$PWD/config; start --once; post a.json; finish"),
            "200\nexit 0\n");
  EXPECT_EQ(read("a-theatre-square/main.cpp"), "int main() {}\n");
}

TEST_F(Receive, OnceWaitsForTheWholeContest) {
  for (const char* name : {"A", "B", "C"}) {
    nlohmann::json post = posted_problem(name);
    post["batch"]["size"] = 3;
    write(name, post.dump());
  }
  EXPECT_EQ(session("start --once; post A; post B; post C; finish"), "200\n200\n200\nexit 0\n");
  EXPECT_EQ(read("paths"), "a\nb\nc\n");
}

TEST_F(Receive, OverwritesNothing) {
  write("a-theatre-square/1.in", "mine");
  write("a-theatre-square-2", "a file");
  must("ln -s nowhere a-theatre-square-3");
  EXPECT_EQ(session("start; post a.json; post a.json; kill $receiver; finish"),
            "200\n200\nexit 143\n");
  EXPECT_EQ(read("paths"), "a-theatre-square-4\na-theatre-square-5\n");
  EXPECT_EQ(must("cat a-theatre-square/* a-theatre-square-2; readlink a-theatre-square-3"),
            "minea filenowhere\n");
  EXPECT_TRUE(contains(read("log"), "a-theatre-square was there already"));
}

TEST_F(Receive, ListensOnTheLoopbackAddressOnly) {
  EXPECT_EQ(session(R"sh(start; listener=":$(printf %04X $port) 0+:0000 0A"
                         grep -ohP "\w+(?=$listener)" /proc/net/tcp*; kill $receiver; finish)sh"),
            "0100007F\nexit 143\n");
}

TEST_F(Receive, TakesPostsFromExtensionsAndNotFromPages) {
  EXPECT_EQ(session(R"(start out
                       for origin in https://example.com http://localhost:8000 null "" \
                           chrome-extension://abc moz-extension://abc; do
                         post a.json "oRiGiN: $origin"
                       done; kill $receiver; finish; ls -A out | wc -l)"),
            "403\n403\n403\n403\n200\n200\nexit 143\n2\n");
  EXPECT_TRUE(contains(read("log"), R"(it comes from a web page, "https://example.com")"));
}

TEST_F(Receive, SaysWhatIsWrongWithARequestAndGoesOn) {
  write("cut", R"({"name": "A", "tes)");
  write("list", "[1]");
  write("typed", R"({"name": "A", "tests": [{"input": 5, "output": ""}]})");
  EXPECT_EQ(session(R"(start --once out
                       exec 4<>/dev/tcp/127.0.0.1/$port  # as a browser opens one that it never uses
                       printf 'POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{' >/dev/tcp/127.0.0.1/$port
                       post cut; post list; post typed
                       printf 'GET / HTTP/1.1\r\n\r\n' | send
                       echo hello | send
                       printf 'POST / HTTP/1.1\r\nContent-Length: 16777217\r\n\r\n' | send
                       post a.json; finish; ls -A out)"),
            "400\n400\n400\n405\n400\n413\n200\nexit 0\na-theatre-square\n");
  for (const char* reason :
       {"it ends too early", "it is not JSON: parse error at line 1, column 19",
        R"(it has no "name")", R"("input" should be of type string, not number)",
        "it is not a POST", "it is not HTTP", "it is larger than the limit of 16 MiB"}) {
    EXPECT_TRUE(contains(read("log"), fmt::format("refused a request: {}", reason)));
  }
}

TEST_F(Receive, ABusyPortOrABadFolderEndsItAtOnce) {
  EXPECT_TRUE(contains(
      session("start; clove receive --port $port out 2>&1; echo $?; kill $receiver; finish"),
      "is busy: end the program that listens on it, or give another with --port and add that to "
      "the custom ports in Competitive Companion's options\n2\n"));
  EXPECT_FALSE(fs::exists(path("out")));
  EXPECT_TRUE(says(sh("clove receive --port 0 a.json/out"), 2, "cannot make a.json/out"));
  EXPECT_TRUE(says(sh("clove receive --port 65536"), 2, "--port"));
}

// The signal comes as soon as anything shows in the parent, which is most often in the middle.
TEST_F(Receive, ASignalLeavesAWholeFolderOrNone) {
  nlohmann::json post = posted_problem();
  post["tests"] = std::vector(500, post["tests"][0]);
  write("many.json", post.dump());
  for (const std::string signal : {"INT", "TERM", "HUP", "KILL"}) {
    const std::string left = session(fmt::format(
        R"(shopt -s nullglob dotglob; start {0}; post many.json >/dev/null &
           until made=({0}/*); [[ $made ]]; do sleep 0.001; done
           kill -{0} $receiver; finish >/dev/null; wait
           [[ {0} == KILL ]] && shopt -u dotglob  # which leaves no time to remove the hidden draft
           for folder in {0}/*; do echo $folder $(ls -A $folder | wc -l); done)",
        signal));
    if (!left.empty() || signal != "KILL") {
      EXPECT_EQ(left, signal + "/a-theatre-square 1002\n");
    }
  }
}

receive::Folder folder_from(const nlohmann::json& post) {
  const receive::Outline problem = receive::parse_post(post.dump()).problem;
  receive::Folder folder = receive::folder_for(problem);
  receive::add_guessed_shape(problem, folder);
  return folder;
}

TEST(ReceivedFolder, HasASafeNameInAnyScript) {
  for (const auto& [title, name] :
       std::map<std::string, std::string>{{"B2. Petya's  (hard version)", "b2-petyas-hard-version"},
                                          {"А. Театральная площадь", "а-театральная-площадь"},
                                          {"P1001 【模板】快速排序", "p1001-模板-快速排序"},
                                          {"../../etc/x", "etc-x"},
                                          {"--help $(x)\n\x1b[0m", "help-x-0m"},
                                          {"..", "problem"},
                                          {std::string(5000, 'a'), std::string(100, 'a')}}) {
    const receive::Folder folder = folder_from(posted_problem(title));
    EXPECT_EQ(folder.name, name);
    EXPECT_EQ(text::Yaml("", folder.files.at("clove.yaml"))["name"].text().substr(0, 99),
              title.substr(0, 99));
  }
}

TEST(ReceivedFolder, NamesFilesWithoutTheirFoldersAndSaysWhatItLeftOut) {
  nlohmann::json post = posted_problem();
  post["input"] = {{"type", "file"}, {"fileName", "../ввод.txt"}};
  post["output"] = {{"type", "file"}, {"fileName", ".."}};
  post["timeLimit"] = 0;
  post["interactive"] = true;
  const receive::Folder folder = folder_from(post);
  EXPECT_TRUE(folder.files.at("clove.yaml")
                  .ends_with("A\"\nmemory-limit: 256\ninput-file: \"ввод.txt\"\n"));
  EXPECT_FALSE(folder.files.contains("input.shape"));
  ASSERT_EQ(folder.warnings.size(), 3);
  EXPECT_TRUE(contains(folder.warnings[0], "no time-limit"));
  EXPECT_TRUE(contains(folder.warnings[1], "no output-file"));
  EXPECT_TRUE(contains(folder.warnings[2], "the problem is interactive"));
}

TEST(ReceivedFolder, KeepsSamplesThatNoShapeFits) {
  nlohmann::json post = posted_problem();
  post["tests"][1]["input"] = "1\n\x01\n";
  const receive::Folder folder = folder_from(post);
  EXPECT_EQ(folder.files.at("2.in"), "1\n\x01\n");
  EXPECT_FALSE(folder.files.contains("input.shape"));
  EXPECT_TRUE(contains(folder.warnings.at(0), "no input.shape: 2.in:2:1: "));
}

TEST_F(Receive, ChunksAreJoinedUpToTheLimit) {
  std::string json = posted_problem().dump();
  json.resize(16 << 20, ' ');
  for (const std::string name : {"full", "over"}) {
    std::string request = "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
    for (std::size_t at = 0; at < json.size(); at += 1 << 20)
      request += "100000\r\n" + json.substr(at, 1 << 20) + "\r\n";
    write(name, request + (name == "over" ? "1\r\n \r\n" : "") + "0\r\n\r\n");
  }
  EXPECT_EQ(session("start --once; send <over; send <full; finish"), "413\n200\nexit 0\n");
}

TEST_F(Receive, SilentConnectionsMakeRoomForAPost) {
  EXPECT_EQ(session(R"(ulimit -Sn 80; start --once; ulimit -Sn 256
                       for i in {1..100}; do exec {silent}<>/dev/tcp/127.0.0.1/$port; done
                       post a.json; finish)"),
            "200\nexit 0\n");
  EXPECT_FALSE(contains(read("log"), "refused"));
}

}  // namespace
}  // namespace clove::test
