// Wi-Fi, and one UDP socket to the game's server. Nothing of the WifiRecord may reach the log.

#include "bytes.h"
#include "drivers.h"
#include "esp_event.h"
#include "esp_log.h"
#include "esp_netif.h"
#include "esp_wifi.h"
#include "interface.h"
#include "lwip/netdb.h"
#include "lwip/sockets.h"
#include "serial.h"
#include <stdatomic.h>
#include <string.h>

static const uint8_t *record;
static int server;
/// Set by the event task once `server` has its peer.
static atomic_bool is_connected;

/// Whether each text ends before the next field starts.
static bool has_whole_texts(const uint8_t *bytes) {
  return !bytes[WIFI_RECORD_PASSWORD - 1] && !bytes[WIFI_RECORD_SERVER - 1] &&
         !bytes[WIFI_RECORD_ROOM - 1] && !bytes[WIFI_RECORD_CRC - 1];
}

const char *network_room(void) {
  uint32_t size;
  record = map_partition(PARTITION_SUBTYPE_WIFI, &size);
  bool is_good = record && read_u32(record + WIFI_RECORD_MAGIC) == WIFI_MAGIC &&
                 checksum(0, record, WIFI_RECORD_CRC) == read_u32(record + WIFI_RECORD_CRC) &&
                 has_whole_texts(record);
  return is_good ? (const char *)record + WIFI_RECORD_ROOM : NULL;
}

/// Retries go on for ever, so a message is logged only when it differs from the last.
static void report(const char *message) {
  static const char *last;
  if (message != last)
    serial_send(SERIAL_LINE_LOG, message);
  last = message;
}

static bool find_server(void) {
  const struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
  struct addrinfo *found;
  if (getaddrinfo((const char *)record + WIFI_RECORD_SERVER, NULL, &wanted, &found) != 0)
    return false;
  struct sockaddr_in address = *(struct sockaddr_in *)found->ai_addr;
  freeaddrinfo(found);
  address.sin_port = htons(read_u16(record + WIFI_RECORD_SERVER_PORT));
  // A connected socket drops what anyone else sends.
  return connect(server, (struct sockaddr *)&address, sizeof address) == 0;
}

static void on_address(void *unused, esp_event_base_t base, int32_t id, void *data) {
  is_connected = find_server();
  report(is_connected ? "Wi-Fi is connected."
                      : "The server's name was not found. Check --join, and flash again.");
  if (!is_connected)
    esp_wifi_disconnect();
}

static void on_wifi(void *unused, esp_event_base_t base, int32_t id, void *data) {
  if (id == WIFI_EVENT_STA_DISCONNECTED) {
    const wifi_event_sta_disconnected_t *event = data;
    if (event->reason == WIFI_REASON_NO_AP_FOUND)
      report("The Wi-Fi network was not found. Check its name, and that it is on 2.4 GHz.");
    else if (event->reason != WIFI_REASON_ASSOC_LEAVE)
      report("Wi-Fi is not connected. If this lasts, check the password.");
    is_connected = false;
  }
  if (id == WIFI_EVENT_STA_START || id == WIFI_EVENT_STA_DISCONNECTED)
    esp_wifi_connect();
}

/// The driver's fields need no final zero when they are full.
static void copy_text(uint8_t *field, size_t size, uint32_t offset) {
  memcpy(field, record + offset, strnlen((const char *)record + offset, size));
}

static esp_err_t set_credentials(void) {
  wifi_config_t config = {.sta.sae_pwe_h2e = WPA3_SAE_PWE_BOTH};
  copy_text(config.sta.ssid, sizeof config.sta.ssid, WIFI_RECORD_NAME);
  copy_text(config.sta.password, sizeof config.sta.password, WIFI_RECORD_PASSWORD);
  // With a password, an open network of the same name is an impostor.
  config.sta.threshold.authmode = config.sta.password[0] ? WIFI_AUTH_WPA_PSK : WIFI_AUTH_OPEN;
  return esp_wifi_set_config(WIFI_IF_STA, &config);
}

void network_open(void) {
  const char *what = "Wi-Fi";
  esp_log_level_set("wifi", ESP_LOG_NONE);
  if (!succeeded(esp_netif_init(), what) || !succeeded(esp_event_loop_create_default(), what))
    return;
  esp_netif_create_default_wifi_sta();
  server = socket(AF_INET, SOCK_DGRAM, IPPROTO_UDP);
  wifi_init_config_t config = WIFI_INIT_CONFIG_DEFAULT();
  if (succeeded(server >= 0 ? esp_wifi_init(&config) : ESP_ERR_NO_MEM, what) &&
      succeeded(esp_event_handler_register(WIFI_EVENT, ESP_EVENT_ANY_ID, on_wifi, NULL), what) &&
      succeeded(esp_event_handler_register(IP_EVENT, IP_EVENT_STA_GOT_IP, on_address, NULL),
                what) &&
      succeeded(esp_wifi_set_mode(WIFI_MODE_STA), what) && succeeded(set_credentials(), what) &&
      // A sleeping radio holds datagrams back for a beacon's interval, some 100 ms.
      succeeded(esp_wifi_set_ps(WIFI_PS_NONE), what))
    succeeded(esp_wifi_start(), what);
}

void port_send_datagram(const uint8_t *data, uint32_t length) {
  if (is_connected)
    send(server, data, length, MSG_DONTWAIT);
}

int32_t port_receive_datagram(uint8_t *target) {
  int length = is_connected ? recv(server, target, MAX_DATAGRAM_BYTES, MSG_DONTWAIT) : -1;
  return length < 0 ? NO_DATAGRAM : length;
}
