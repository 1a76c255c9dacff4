/* Tests of the mall mode's collisions, outcomes and determinism. */
#include "modes/mall/mall.h"
#include "physics/contact.h"
#include "support/fixture.h"
#include "support/test.h"

#define EMPTY_MALL "track.bargain-hunt.max_obstacles=0", "mall.slipstream_start=100"
#define IDLE_RIVAL "track.bargain-hunt.rival_skill=idle"

static const Command THROTTLE = {.buttons = BUTTON_THROTTLE};

static Race start_race(const char *const *assignments)
{
    const BatchOptions batch = fixture_make_batch(fixture_load_tuning(assignments), MODE_MALL,
                                                  "bargain-hunt", (Loadout){}, "idle");
    Race race;
    fixture_start_race(&race, &batch, 1);
    return race;
}

static MallRacer *get_racer(const Race *race, int seat)
{
    return &((MallState *)race->state)->racers[seat];
}

static void run_ticks(Race *race, Command command, int tick_count)
{
    for (; tick_count > 0 && race_get_result(race, 0).outcome == OUTCOME_RACING; tick_count--)
        race_step_solo(race, command);
}

/* Starts a race whose only course object is object, at row 45. At full throttle the player reaches
 * that row at top speed within four seconds. */
static Race start_race_with_object(CourseObject object)
{
    Race race = start_race(STRING_LIST(EMPTY_MALL, IDLE_RIVAL));
    Course *course = &((MallWorld *)race.world)->course;
    object.row = 45;
    course_add_object(course, object);
    return race;
}

static void run_until_event(Race *race, Command command, EventKind kind)
{
    do
        race_step_solo(race, command);
    while (race->tick < 300 && !(race->events.count > 0 && race->events.items[0].kind == kind));
    assert_true(race->tick < 300);
}

TEST(test_head_on_collision_costs_20_health_and_is_recoverable)
{
    Race race = start_race_with_object(
        (CourseObject){.kind = OBJECT_SOLID, .column = 14, .columns = 14, .rows = 2});
    run_until_event(&race, THROTTLE, EVENT_HIT);
    assert_between(get_racer(&race, 0)->health, 99.5, 100.5);
    assert_true(get_racer(&race, 0)->body.velocity.y < 0);

    run_ticks(&race, THROTTLE, 300);
    assert_between(get_racer(&race, 0)->health, 95, 100.5);
    run_ticks(&race, (Command){-STEER_FULL, BUTTON_THROTTLE}, 30);
    run_ticks(&race, THROTTLE, 90);
    assert_true(get_racer(&race, 0)->body.position.y > 50 * ROW_METRES);
    race_free(&race);
}

TEST(test_wall_graze_causes_minor_damage)
{
    Race race = start_race(STRING_LIST(EMPTY_MALL, IDLE_RIVAL));
    run_ticks(&race, THROTTLE, 120);
    run_until_event(&race, (Command){-STEER_FULL, BUTTON_THROTTLE}, EVENT_HIT);
    assert_between(120 - get_racer(&race, 0)->health, 1, 5);
    assert_between(get_racer(&race, 0)->body.velocity.y, 5.9, 6.1);
    race_free(&race);
}

TEST(test_water_reduces_grip_for_two_seconds)
{
    Race race = start_race_with_object(
        (CourseObject){.kind = OBJECT_WATER, .column = 17, .columns = 8, .rows = 3});
    double lateral_speeds[2];
    run_until_event(&race, THROTTLE, EVENT_SPLASH);
    for (int is_dry = 0; is_dry < 2; is_dry++) {
        run_ticks(&race, THROTTLE, 80 + 40 * is_dry);
        get_racer(&race, 0)->body.velocity.x = 0;
        run_ticks(&race, (Command){STEER_FULL, BUTTON_THROTTLE}, 1);
        lateral_speeds[is_dry] = get_racer(&race, 0)->body.velocity.x;
    }
    assert_near(lateral_speeds[0] / lateral_speeds[1], 0.2);
    race_free(&race);
}

TEST(test_shopper_collision_slows_and_damages_once)
{
    Race race = start_race_with_object((CourseObject){
        .kind = OBJECT_SHOPPER, .column = 20, .columns = SHOPPER_COLUMNS, .rows = 3});
    run_until_event(&race, THROTTLE, EVENT_SHOPPER);
    assert_between(get_racer(&race, 0)->body.velocity.y, 3, 4);
    run_ticks(&race, THROTTLE, 120);
    assert_near(get_racer(&race, 0)->health, 115);
    race_free(&race);
}

TEST(test_cash_is_collected_once_and_kept_after_crash)
{
    Race race = start_race_with_object(
        (CourseObject){.kind = OBJECT_CASH, .column = 20, .columns = 3, .rows = 1, .value = 70});
    run_ticks(&race, THROTTLE, 300);
    get_racer(&race, 0)->health = 1;
    run_ticks(&race, (Command){-STEER_FULL, BUTTON_THROTTLE}, 120);
    const RaceResult result = race_get_result(&race, 0);
    assert_int_equal(result.outcome, OUTCOME_CRASH);
    assert_int_equal(result.payout.collected, 70);
    assert_int_equal(result.payout.prize, 0);
    assert_int_equal(result.payout.repair_cost, 250);
    race_free(&race);
}

TEST(test_win_draw_and_loss_pay_full_half_and_no_prize)
{
    static const struct {
        const char *rival_assignment;
        uint8_t buttons;
        Outcome outcome;
        int prize;
    } CASES[] = {
        {.rival_assignment = IDLE_RIVAL,
         .buttons = BUTTON_THROTTLE,
         .outcome = OUTCOME_WIN,
         .prize = 1500},
        {.rival_assignment = "track.bargain-hunt.rival_skill=throttle",
         .buttons = BUTTON_THROTTLE,
         .outcome = OUTCOME_DRAW,
         .prize = 750},
        {.rival_assignment = "track.bargain-hunt.rival_skill=throttle",
         .buttons = 0,
         .outcome = OUTCOME_LOSS,
         .prize = 0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Race race = start_race(STRING_LIST(EMPTY_MALL, CASES[i].rival_assignment));
        run_ticks(&race, (Command){.buttons = CASES[i].buttons}, 10000);
        assert_int_equal(race.tick, 60 * TICKS_PER_SECOND);
        assert_int_equal(race_get_result(&race, 0).outcome, CASES[i].outcome);
        assert_int_equal(race_get_result(&race, 0).payout.prize, CASES[i].prize);
        assert_int_equal(race_get_result(&race, 0).payout.repair_cost, 0);
        race_free(&race);
    }
}

TEST(test_wrecked_rival_forfeits)
{
    Race race = start_race(STRING_LIST(EMPTY_MALL));
    run_ticks(&race, (Command){}, 120);
    get_racer(&race, 1)->health = 0;
    assert_int_equal(race_get_result(&race, 0).outcome, OUTCOME_WIN);
    race_free(&race);
}

static void run_four_players(Race *race, int tick_count)
{
    const Command commands[MAX_SEATS] = {THROTTLE, THROTTLE, THROTTLE, THROTTLE};
    for (; tick_count > 0; tick_count--)
        race_step(race, commands);
}

static Outcome get_outcome(const Race *race, int seat)
{
    return race_get_result(race, seat).outcome;
}

TEST(test_furthest_unwrecked_player_wins_four_player_race)
{
    BatchOptions batch = fixture_make_batch(fixture_load_tuning(STRING_LIST(EMPTY_MALL)), MODE_MALL,
                                            "bargain-hunt", (Loadout){}, "idle");
    batch.setup.guest_count = 3;
    Race race;
    fixture_start_race(&race, &batch, 1);
    run_four_players(&race, 120);
    for (int seat = 0; seat < 4; seat++)
        assert_between(get_racer(&race, seat)->body.velocity.y, 5.9, 6.1);

    get_racer(&race, 1)->body.position.y += 1000;
    get_racer(&race, 1)->health = 0;
    get_racer(&race, 2)->body.position.y += 5;
    run_four_players(&race, 300);
    assert_near(vec_length(get_racer(&race, 1)->body.velocity), 0);
    assert_true(race_is_running(&race));
    for (int seat = 0; seat < 4; seat++)
        assert_int_equal(get_outcome(&race, seat), seat == 1 ? OUTCOME_CRASH : OUTCOME_RACING);

    run_four_players(&race, 60 * TICKS_PER_SECOND - 420);
    assert_false(race_is_running(&race));
    static const Outcome EXPECTED_OUTCOMES[] = {OUTCOME_LOSS, OUTCOME_CRASH, OUTCOME_WIN,
                                                OUTCOME_LOSS};
    for (int seat = 0; seat < 4; seat++)
        assert_int_equal(get_outcome(&race, seat), EXPECTED_OUTCOMES[seat]);
    race_free(&race);
}

TEST(test_slipstream_is_equal_for_both_seats)
{
    double speeds[2];
    for (int seat = 0; seat < 2; seat++) {
        Race race = start_race(STRING_LIST("track.bargain-hunt.max_obstacles=0",
                                           "track.bargain-hunt.rival_skill=throttle"));
        get_racer(&race, 1 - seat)->body.position.y += 8;
        run_ticks(&race, THROTTLE, 120);
        speeds[seat] = get_racer(&race, seat)->body.velocity.y;
        assert_true(speeds[seat] > get_racer(&race, 1 - seat)->body.velocity.y + 0.5);
        race_free(&race);
    }
    assert_near(speeds[0], speeds[1]);
}

TEST(test_progress_lights_activate_on_schedule)
{
    static const int ACTIVATION_SECONDS[MALL_LIGHT_COUNT] = {12, 24, 36, 48, 50};
    Race race = start_race(STRING_LIST(EMPTY_MALL));
    for (int light = 0; light < MALL_LIGHT_COUNT; light++) {
        run_ticks(&race, THROTTLE, ACTIVATION_SECONDS[light] * TICKS_PER_SECOND - race.tick - 1);
        assert_int_equal(mall_count_lit_lights(race.world, race.state), light);
        run_ticks(&race, THROTTLE, 1);
        assert_int_equal(mall_count_lit_lights(race.world, race.state), light + 1);
    }
    race_free(&race);
}

static void assert_outside_solids(const Race *race, int seat)
{
    const MallWorld *world = race->world;
    const Body *body = &get_racer(race, seat)->body;
    const int row = floor_int(body->position.y / ROW_METRES);
    const ObjectRange range = course_find_objects(&world->course, row - 4, row + 4);
    assert_between(body->position.x / COLUMN_METRES, course_get_row(&world->course, row)->left,
                   course_get_row(&world->course, row)->right);
    for (int i = range.first; i < range.end; i++) {
        const CourseObject *object = &world->course.objects[i];
        const Handling *handling = &world->entrants[seat].handling;
        if (object_is_solid(object))
            assert_between(contact_test_box(body, handling, object_get_box(object)).depth, -100,
                           COLUMN_METRES);
    }
}

TEST(test_random_steering_never_penetrates_solids)
{
    const Tuning *tuning =
        fixture_load_tuning(STRING_LIST("mall.hit_damage=0", "physics.boost_seconds=600"));
    const MallRules *rules = tuning->rules[MODE_MALL];
    const Catalogue *catalogue = tuning_get_catalogue(tuning, MODE_MALL);
    int hit_count = 0;
    for (int seed = 0; seed < 28; seed++) {
        const char *vehicle_id = catalogue->vehicles[seed % catalogue->vehicle_count].item.id;
        const BatchOptions batch =
            fixture_make_batch(tuning, MODE_MALL, rules->tracks[seed % rules->track_count].id,
                               fixture_make_loadout(tuning, vehicle_id, "all"), "idle");
        Rng rng = rng_create_stream(2, seed);
        Command command = {.buttons = BUTTON_BOOST};
        Race race;
        fixture_start_race(&race, &batch, (uint64_t)seed);
        while (race.tick < 3000) {
            if (rng_generate_bool(&rng, 0.05))
                command.steer = (int8_t)(STEER_FULL * rng_generate_int(&rng, -1, 1));
            const Vec previous_position = get_racer(&race, 0)->body.position;
            race_step_solo(&race, command);
            /* Ejection through the far side of a solid would move the body more than 0.6 m in one
             * tick. */
            assert_between(
                vec_length(vec_sub(get_racer(&race, 0)->body.position, previous_position)), 0, 0.6);
            assert_outside_solids(&race, 0);
            assert_outside_solids(&race, 1);
        }
        hit_count += get_racer(&race, 0)->hit_count;
        race_free(&race);
    }
    assert_true(hit_count > 500);
}

TEST(test_race_is_deterministic_for_seed)
{
    BatchOptions batch = fixture_make_batch(fixture_load_tuning(nullptr), MODE_MALL, "bargain-hunt",
                                            (Loadout){}, "average");
    const uint64_t hash = batch_run(&batch, 2).hash;
    assert_int_equal(batch_run(&batch, 2).hash, hash);
    batch.setup.seed++;
    assert_int_not_equal(batch_run(&batch, 2).hash, hash);
}
