#include "support/mock.h"

Mock mock_start(void)
{
    Mock mock = {tty_start_shell("exec python3 \"$TEST_DATA\"/../online/mock_server.py .", 80, 24),
                 ""};
    tty_expect(mock.tty, "https://");
    const char *url = strstr(mock.tty->text.bytes, "https://");
    snprintf(mock.arguments, sizeof mock.arguments, "--ascii --server %.*s",
             (int)strcspn(url, " \n"), url);
    setenv("SSL_CERT_FILE", "mock.pem", 1);
    unsetenv("CURL_CA_BUNDLE");
    return mock;
}

Tty *mock_sign_in(const Mock *mock)
{
    Tty *tty = tty_start(mock->arguments, 80, 24);
    tty_click_text(tty, "People");
    tty_click_text(tty, "w online-go.com");
    tty_expect(tty, "bot [15k] v. Go Seigen [2d]: 19x19");
    tty_click_text(tty, "i sign in");
    tty_type(tty, "ann\r");
    tty_expect(tty, "Your password");
    tty_type(tty, PASSWORD "\r");
    tty_expect(tty, "Your turn  bot");
    assert_lacks(tty->output.bytes, "horse");
    return tty;
}
