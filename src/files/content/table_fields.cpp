#include "table_fields.hpp"

namespace starsweep {
namespace {

class TableFields final : public Fields {
public:
    TableFields(const Table& table, Content& keeper) : Fields(keeper), table_(table) {}

    void big(Name name, std::int64_t& value, std::int64_t low, std::int64_t high) override {
        table_.read(ask(name), [&](const Value& written) { value = written.whole(low, high); });
    }

    void number(Name name, float& value, float low, float high) override {
        table_.number(ask(name), value, low, high);
    }

    void flag(Name name, bool& value) override { table_.flag(ask(name), value); }

    void point(Name name, Vec2& value) override {
        table_.read(ask(name), [&](const Value& written) { value = read_point(written); });
    }

    void size(Name name, Size& value, float low, float high) override {
        table_.read(ask(name), [&](const Value& written) {
            read_numbers(written, 2, 2, "[width, height]");
            value = {static_cast<float>(written.items()[0].number(low, high)),
                     static_cast<float>(written.items()[1].number(low, high))};
        });
    }

    void text(Name name, std::string& value) override {
        table_.text(ask(name), value, longest_line);
    }
    void art(Name name, std::string& value, Art kind) override {
        table_.art(ask(name), value, kind);
    }

    void index(Name name, std::size_t& value, Names names) override {
        table_.read(ask(name), [&](const Value& written) { value = written.choice(name, names); });
    }

    void rate(Name name, float& value, float low, float high) override {
        table_.rate(ask(name), value, low, high);
    }
    void time(Name name, Ticks& value, double low, double high) override {
        table_.time(ask(name), value, low, high);
    }

    void table(Name name, const Describe& describe) override {
        table_.read(ask(name), [&](const Value& inner) {
            read_fields(table_.child(inner), content, describe);
        });
    }

    std::size_t length(Name name, std::size_t now, std::size_t most) override {
        items_.clear();
        table_.read(ask(name), [&](const Value& list) {
            items_ = Table::items_of(list, most);
            now = items_.size();
        });
        return now;
    }

    void item(Name /*name*/, std::size_t place, const Describe& describe) override {
        if (place < items_.size()) {
            table_.faults.noting(
                [&] { read_fields(table_.child(items_.at(place)), content, describe); });
        }
    }

    std::vector<std::string_view> asked;

private:
    Name ask(Name name) { return asked.emplace_back(name); }

    const Table& table_;
    std::vector<Value> items_;  // of the list that is being read, if it is there
};

}  // namespace

void read_fields(const Table& table, Content& keeper, const Fields::Describe& describe,
                 std::vector<std::string_view> others) {
    TableFields fields(table, keeper);
    fields.asked = std::move(others);
    describe(fields);
    table.allow_only(fields.asked);
}

}  // namespace starsweep
