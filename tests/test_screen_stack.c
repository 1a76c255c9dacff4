/* Tests of the screen stack, and of which screens are available in the arcade. */
#include "base/alloc.h"
#include "screens/registry.h"
#include "support/test.h"

typedef struct {
    int values[16];
} TestState;

static int freed_state_count, close_count, resume_count;

static void count_freed_state(void *)
{
    freed_state_count++;
}

static void count_close(App *, Screen *)
{
    close_count++;
}

static void count_resume(App *, Screen *)
{
    resume_count++;
}

static void pop_self_and_write_state(App *app, Screen *screen, InputEvent)
{
    app_pop_screen(app);
    ((TestState *)screen->state)->values[0]++;
}

static const ScreenType PLAIN_SCREEN = {.state_size = sizeof(TestState),
                                        .close = count_close,
                                        .free_state = count_freed_state,
                                        .resume = count_resume,
                                        .handle_input = pop_self_and_write_state};
static const ScreenType RETAINING_SCREEN = {
    .state_size = sizeof(TestState), .retains_state = true, .free_state = count_freed_state};

static App create_app(void)
{
    freed_state_count = close_count = resume_count = 0;
    return (App){};
}

static void free_app(App *app)
{
    app_pop_to_screen(app, nullptr);
    app_free(app);
}

static TestState *push_and_get_state(App *app, const ScreenType *type)
{
    return app_push_screen(app, type)->state;
}

TEST(test_state_is_zeroed_and_private_to_each_screen)
{
    static const TestState ZEROED = {};
    App app = create_app();
    TestState *lower = push_and_get_state(&app, &PLAIN_SCREEN);
    assert_memory_equal(lower, &ZEROED, sizeof ZEROED);
    lower->values[0] = 7;
    for (int i = 0; i < 4; i++) {
        TestState *upper = push_and_get_state(&app, &PLAIN_SCREEN);
        assert_ptr_not_equal(upper, lower);
        assert_memory_equal(upper, &ZEROED, sizeof ZEROED);
        memset(upper, 0xff, sizeof *upper);
        app_pop_screen(&app);
        if (i % 2)
            screen_stack_free_popped(&app.stack);
    }
    assert_memory_equal(lower, &(TestState){.values = {7}}, sizeof *lower);
    free_app(&app);
    assert_int_equal(freed_state_count, 5);
}

TEST(test_retained_state_survives_until_stack_is_freed)
{
    App app = create_app();
    push_and_get_state(&app, &RETAINING_SCREEN)->values[3] = 42;
    assert_null(screen_stack_find_retained_state(&app.stack, &RETAINING_SCREEN));
    app_replace_screen(&app, &PLAIN_SCREEN);
    screen_stack_free_popped(&app.stack);
    const TestState *retained = screen_stack_find_retained_state(&app.stack, &RETAINING_SCREEN);
    assert_non_null(retained);
    assert_ptr_equal(push_and_get_state(&app, &RETAINING_SCREEN), retained);
    assert_int_equal(retained->values[3], 42);
    assert_ptr_equal(app.stack.top->below->type, &PLAIN_SCREEN);
    assert_int_equal(freed_state_count, 0);
    free_app(&app);
    assert_int_equal(freed_state_count, 2);
}

TEST(test_screen_can_pop_itself_and_still_use_its_state)
{
    App app = create_app();
    const Screen *lower = app_push_screen(&app, &PLAIN_SCREEN);
    Screen *upper = app_push_screen(&app, &PLAIN_SCREEN);
    upper->type->handle_input(&app, upper, (InputEvent){});
    assert_ptr_equal(app.stack.top, lower);
    assert_int_equal(((const TestState *)upper->state)->values[0], 1);
    assert_int_equal(close_count, 1);
    assert_int_equal(resume_count, 1);
    assert_int_equal(freed_state_count, 0);
    screen_stack_free_popped(&app.stack);
    assert_int_equal(freed_state_count, 1);
    free_app(&app);
}

TEST(test_popping_several_screens_resumes_only_the_new_top)
{
    App app = create_app();
    const Screen *bottom = app_push_screen(&app, &PLAIN_SCREEN);
    for (int i = 0; i < 3; i++)
        app_push_screen(&app, &PLAIN_SCREEN);
    app_pop_to_screen(&app, bottom);
    assert_ptr_equal(app.stack.top, bottom);
    assert_int_equal(close_count, 3);
    assert_int_equal(resume_count, 1);
    free_app(&app);
}

TEST(test_arcade_rejects_screen_with_default_availability)
{
    ArcadeSession arcade = {};
    App app = create_app();
    app.arcade = &arcade;
    assert_null(app_push_screen(&app, &PLAIN_SCREEN));
    assert_null(app.stack.top);
    assert_contains(app.notice.text, "unavailable in the arcade");
    free_app(&app);
}

/* Returns the names of the available screens. The caller frees the result. */
static char *list_available_screens(const App *app)
{
#define SCREEN_ROW(field) \
    { \
        .name = #field, .type = SCREEN_REGISTRY.field \
    }
    const struct {
        const char *name;
        const ScreenType *type;
    } rows[] = {SCREEN_ROW(title),          SCREEN_ROW(nickname),
                SCREEN_ROW(main_menu),      SCREEN_ROW(shop),
                SCREEN_ROW(upgrades),       SCREEN_ROW(garage),
                SCREEN_ROW(race),           SCREEN_ROW(records),
                SCREEN_ROW(settings),       SCREEN_ROW(key_bindings),
                SCREEN_ROW(help),           SCREEN_ROW(multiplayer),
                SCREEN_ROW(lobby),          SCREEN_ROW(leaderboard),
                SCREEN_ROW(profile_select), SCREEN_ROW(profile_recovery),
                SCREEN_ROW(diagnostics),    SCREEN_ROW(console)};
#undef SCREEN_ROW
    static_assert(COUNT_OF(rows) == offsetof(ScreenRegistry, modes) / sizeof(const ScreenType *),
                  "rows must list every screen of ScreenRegistry");
    char *names = nullptr;
    for (int i = 0; i < COUNT_OF(rows); i++)
        if (app_is_screen_available(app, rows[i].type))
            append_format(&names, "%s ", rows[i].name);
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        if (app_is_screen_available(app, SCREEN_REGISTRY.modes[mode_id]->level_select))
            append_format(&names, "%s.level_select ", MODES[mode_id].mode->id);
        if (app_is_screen_available(app, SCREEN_REGISTRY.modes[mode_id]->results))
            append_format(&names, "%s.results ", MODES[mode_id].mode->id);
    }
    return names;
}

#define MODE_SCREEN_NAMES \
    "mall.level_select mall.results rainbow.level_select rainbow.results sweep.level_select " \
    "sweep.results "

TEST(test_exact_set_of_screens_available_in_arcade)
{
    AUTO_FREE char *names = list_available_screens(&(App){.arcade = &(ArcadeSession){}});
    assert_string_equal(names,
                        "title nickname main_menu shop upgrades garage race records settings "
                        "key_bindings help multiplayer lobby leaderboard " MODE_SCREEN_NAMES);
}

TEST(test_exact_set_of_screens_available_outside_arcade)
{
    AUTO_FREE char *names = list_available_screens(&(App){});
    assert_string_equal(names, "title main_menu shop upgrades garage race records settings "
                               "key_bindings help multiplayer lobby profile_select "
                               "profile_recovery diagnostics console " MODE_SCREEN_NAMES);
}
