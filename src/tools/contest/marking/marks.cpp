#include "tools/contest/marking/marks.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "tools/contest/marking/patience.h"
#include "tools/contest/submission.h"

namespace ludex {
namespace {

/// The first of each group, then the second of each, and so on.
std::vector<std::size_t> groups_in_turn(const std::vector<TestCase>& cases) {
  std::map<std::string_view, std::size_t> sizes;
  std::multimap<std::size_t, std::size_t> by_place;
  for (const TestCase& test : cases) by_place.emplace(sizes[test.group]++, by_place.size());
  std::vector<std::size_t> order;
  order.reserve(cases.size());
  for (const auto& [place, index] : by_place) order.push_back(index);
  return order;
}

/// They cost the rule of the layout, or a tenth of each share where the shares are no rules.
void charge_for_misprints(std::vector<Share>& shares) {
  if (shares.front().name == layout_rule) {
    shares.front().earned = 0;
    return;
  }
  for (Share& share : shares) share.earned *= 0.9;
}

}  // namespace

/// One program's runs.
class Marker::Sitting {
 public:
  Sitting(const Marker& marker, Grader grader, Trial& trial)
      : marker_(marker),
        grader_(std::move(grader)),
        trial_(trial),
        suspects_(marker.misread_answers_.size()) {
    std::iota(suspects_.begin(), suspects_.end(), 0);
  }

  Status run_all() {
    for (const std::size_t index : groups_in_turn(marker_.cases_)) {
      if (patience_.is_over()) break;
      const Clock::time_point start = Clock::now();
      Result<Attempt> run = hurried().attempt(marker_.cases_[index]);
      if (!run) return Failure(run.error());
      patience_.note(*run, Clock::now() - start);
      take(index, std::move(*run));
    }
    if (!trial_.failure) {
      trial_.failure = untidy_;
      if (trial_.grade() == Grade::wrong_answer)
        trial_.misreading = "The answers are right but for capitals, spaces or punctuation.";
      return {};
    }
    if (!suspects_.empty())
      trial_.misreading = marker_.syllabus_.misreadings[suspects_.front()].text;
    return shrink_failure();
  }

 private:
  [[nodiscard]] Grader hurried() const {
    Grader grader = grader_;
    grader.time_limit = patience_.limit();
    return grader;
  }

  void take(std::size_t index, Attempt run) {
    const TestCase& test = marker_.cases_[index];
    const bool has_passed = run.grade == Grade::accepted;
    trial_.results[index] = has_passed ? CaseResult::passed : CaseResult::failed;
    if (run.has_run_away()) trial_.results[index] = CaseResult::ran_away;
    std::erase_if(suspects_, [&](std::size_t suspect) {
      const std::string& misread = marker_.misread_answers_[suspect][index];
      if (has_passed || misread == test.answer) return !has_passed || misread != test.answer;
      return run.grade != Grade::wrong_answer ||
             (first_difference(misread, run.output) &&
              find_answer(grader_.answer_pattern, misread, run.output) == AnswerAt::nowhere);
    });
    // A program keeps to one place, or else it would have two guesses.
    if (run.amid_text == AnswerAt::start || run.amid_text == AnswerAt::end)
      grader_.answer_place = run.amid_text;
    trial_.has_extra_text |= run.amid_text != AnswerAt::nowhere;
    if (run.is_misprinted) trial_.results[index] = CaseResult::misprinted;
    if (has_passed && run.reason.empty()) return;
    if (has_passed) run.grade = run.is_misprinted ? Grade::wrong_answer : Grade::extra_text;
    std::optional<FailedCase>& shortest = has_passed ? untidy_ : trial_.failure;
    if (!shortest || test.input.size() < shortest->test.input.size())
      shortest = {test, std::move(run)};
  }

  Status shrink_failure() {
    // The shortest of many failures is small already.
    constexpr int guesses = 20;
    const Result<FailedCase> smallest =
        shrink(*trial_.failure, *marker_.referee_.game().contest(), marker_.referee_, hurried(),
               guesses, [](const TestCase& /*smaller*/) {});
    if (!smallest) return Failure(smallest.error());
    trial_.failure = *smallest;
    if (smallest->attempt.grade != Grade::time_limit || patience_.limit() == grader_.time_limit)
      return {};
    // What the student is shown should hold under the stated limit.
    return grader_.attempt(smallest->test).map([&](Attempt whole) {
      if (whole.grade != Grade::accepted) trial_.failure->attempt = std::move(whole);
    });
  }

  const Marker& marker_;
  Grader grader_;
  Trial& trial_;
  Patience patience_{grader_.time_limit};
  std::vector<std::size_t> suspects_;  // the misreadings that fit every answer so far
  std::optional<FailedCase> untidy_;
};

Marker::Marker(const std::vector<TestCase>& cases, const Referee& referee, Grader limits,
               bool by_rules)
    : cases_(cases),
      referee_(referee),
      syllabus_(referee.game().contest()->syllabus()),
      limits_(std::move(limits)),
      scheme_(cases, syllabus_, by_rules) {
  limits_.is_lenient = true;
  // On a few cases, a wrong answer may fit a misreading by chance.
  if (cases.size() < least_cases_for_rules) return;
  for (const Misreading& misreading : syllabus_.misreadings) {
    std::vector<std::string>& answers = misread_answers_.emplace_back();
    for (const TestCase& test : cases) answers.push_back(misreading.answer(test.input));
  }
}

Result<Trial> Marker::try_out(const Work& work) const {
  const auto built = Submission::build(work, limits_.confinement);
  if (!built) return Failure(built.error());
  const Submission& submission = **built;
  Trial trial{
      std::string(submission.language),
      CaseResults(cases_.size(), submission.rejection ? CaseResult::failed : CaseResult::not_run)};
  if (submission.rejection) {
    trial.failure = {{}, *submission.rejection};
    return trial;
  }
  return Sitting(*this, submission.graded_by(limits_), trial).run_all().map([&] {
    if (trial.failure) cut_output(*trial.failure);
    return std::move(trial);
  });
}

Marks Marker::mark(const Student& student, Trial trial, double extra_text_cost) const {
  Marks marks{std::move(trial), student.name, student.id};
  for (std::size_t index = 0; index < cases_.size(); ++index) {
    auto group = std::ranges::find(marks.groups, cases_[index].group, &GroupMark::name);
    if (group == marks.groups.end()) group = marks.groups.insert(group, {cases_[index].group});
    ++group->cases;
    group->passed += marks.results[index] == CaseResult::passed ? 1 : 0;
  }
  const auto misreading =
      std::ranges::find(syllabus_.misreadings, marks.misreading, &Misreading::text);
  CaseResults in_substance = marks.results;
  std::ranges::replace(in_substance, CaseResult::misprinted, CaseResult::passed);
  marks.shares = scheme_.shares(in_substance,
                                misreading == syllabus_.misreadings.end() ? nullptr : &*misreading);
  if (marks.count(CaseResult::misprinted) > 0) charge_for_misprints(marks.shares);
  for (const Share& share : marks.shares) marks.mark += share.earned;
  if (marks.count(CaseResult::passed) < cases_.size()) marks.mark = std::min(marks.mark, 99.0);
  if (marks.has_extra_text) marks.mark *= 1 - extra_text_cost / 100;
  marks.mark = std::round(10 * marks.mark) / 10;
  return marks;
}

}  // namespace ludex
